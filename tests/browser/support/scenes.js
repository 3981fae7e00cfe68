// The campaign's scenes as the game hands them to the browser.

import { readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const kit = (_, name) => read(`assets/kit/${name}.svg`).match(/<defs>.*?<\/defs>/s)[0];

export const SCENES = JSON.parse(read("levels/swap.json")).map(({ scene }) => ({
  name: scene,
  markup: read(`assets/${scene}.svg`).replace(/<!--kit:(.*?)-->/g, kit),
}));
