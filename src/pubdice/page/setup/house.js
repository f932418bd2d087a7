// The stand-in House: a bot that holds the bank where no person does, and sits out other games.

export const HOUSE = "House";

/** @param {import("../lib/types.js").Person} person */
export const isStandIn = ({ name, bot, watching }) =>
  Boolean(bot) && (name === HOUSE || (watching && /^House \(\d+\)$/.test(name)));
