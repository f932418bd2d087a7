// Text that nobody can guess. Unlike randomUUID, this works on a page without HTTPS.

export const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
