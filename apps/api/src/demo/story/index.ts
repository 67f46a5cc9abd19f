import type { Scene } from "../scene.ts";
import { founding } from "./1-founding.ts";
import { storm } from "./2-storm.ts";
import { homecoming } from "./3-homecoming.ts";

/** In date order, one scene to a date. */
export const story: readonly Scene[] = [...founding, ...storm, ...homecoming];
