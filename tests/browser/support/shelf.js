// The shelf campaign's recorded wins.

import { readFileSync } from "node:fs";

const wins = readFileSync(new URL("../../../levels/shelf/wins.txt", import.meta.url));

/** The moves that win the first level. */
export const FIRST_WIN = JSON.parse(/resort\/level_001 (.*)/.exec(wins)[1]);
