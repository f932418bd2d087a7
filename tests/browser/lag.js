// A slow network: each request, answer and message is late by between half of `most` ms and all of it.

globalThis.lag = (most) => {
  // Taken now, since a test may stop the page's clock.
  const { fetch, setTimeout, WebSocket } = globalThis;
  const delay = () => new Promise((wake) => setTimeout(wake, (most * (1 + Math.random())) / 2));

  // Playwright does not see a request that is held here.
  lag.held = 0;
  globalThis.fetch = async (...request) => {
    lag.held++;
    try {
      await delay();
      return await fetch(...request).finally(delay);
    } finally {
      lag.held--;
    }
  };

  globalThis.WebSocket = class extends WebSocket {
    #handler = null;
    #delivered = Promise.resolve();

    constructor(url) {
      super(url);
      this.addEventListener("message", (event) => {
        this.#delivered = Promise.all([this.#delivered, delay()]);
        this.#delivered.then(() => this.#handler?.(event));
      });
    }

    get onmessage() {
      return this.#handler;
    }

    set onmessage(handler) {
      this.#handler = handler;
    }
  };
};
