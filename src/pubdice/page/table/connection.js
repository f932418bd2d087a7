// A table's socket, which notices silence and comes back by itself.

const SILENCE_MS = 4000;
const RETRY_MS = 1000;
const GONE = 4404;

/** @typedef {"live" | "cut" | "gone"} Link */

/**
 * @param {string} path
 * @param {{ greeting: () => object | null, heard: (message: any) => void,
 *   changed: (link: Link) => void }} listener
 */
export function connect(path, { greeting, heard, changed }) {
  /** @type {WebSocket | null} */
  let socket = null;
  let timer = 0;

  /** @param {() => void} then @param {number} ms */
  function wait(then, ms) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  /** @param {object | null} message */
  function send(message) {
    if (message && socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function drop() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
  }

  /** @param {number} [code] */
  function lost(code) {
    drop();
    if (code !== GONE) wait(open, RETRY_MS * (0.5 + Math.random()));
    changed(code === GONE ? "gone" : "cut");
  }

  function open() {
    drop();
    wait(lost, SILENCE_MS);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}?heartbeat=1`);
    socket.onopen = () => send(greeting());
    socket.onclose = (event) => lost(event.code);
    socket.onmessage = (event) => {
      wait(lost, SILENCE_MS);
      const message = JSON.parse(event.data);
      if (message.beat) send({ beat: 1 });
      changed("live");
      heard(message);
    };
  }

  const hurry = () => socket || open();
  addEventListener("online", hurry);
  document.addEventListener("visibilitychange", hurry);
  open();
  return { reopen: open };
}
