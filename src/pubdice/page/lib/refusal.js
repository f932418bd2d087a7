// The error that a player is shown.

/** The host's "no", or its silence (status 0), with the cause in words. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}
