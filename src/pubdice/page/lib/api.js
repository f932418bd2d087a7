const PATIENCE_MS = 60_000;

/** The server's "no", or its silence (status 0), with the cause in words. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Ask the server, and return its JSON. A body that is not a file is sent as JSON.
 * @param {string} path
 * @param {{ method?: string, body?: unknown, key?: string | null, signal?: AbortSignal }} [how]
 * @returns {Promise<any>}
 */
export async function request(path, { body, method = body ? "POST" : "GET", key, signal } = {}) {
  const isFile = body instanceof Blob;
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  if (body) headers.set("Content-Type", isFile ? "text/plain" : "application/json");
  let response;
  let answer;
  try {
    response = await fetch(path, {
      method,
      headers,
      body: isFile ? body : JSON.stringify(body),
      signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw new Refusal("The server cannot be reached. Try again in a moment.", 0);
  }
  if (response.ok) return answer;
  const line = answer.line ? `Line ${answer.line}: ` : "";
  throw new Refusal(`${line}${answer.error}`, response.status);
}
