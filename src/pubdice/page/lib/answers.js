// Waiting for an answer that the host is still working out.

const ASK_AGAIN_MS = 1000;

/**
 * Ask until the answer is ready.
 * @param {() => Promise<any>} ask
 * @param {(text: string) => unknown} [waiting] Told what the host is busy with.
 */
export async function whenReady(ask, waiting) {
  for (;;) {
    const answer = await ask();
    if (!answer.waiting) return answer;
    waiting?.(answer.text);
    await new Promise((wake) => setTimeout(wake, ASK_AGAIN_MS));
  }
}
