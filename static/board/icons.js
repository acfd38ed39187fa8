/** Line icons for controls, on a 24 by 24 grid, in the colour of the text. */

import { picture } from "./dom.js";

const PATHS = {
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9.5 9.5h5v5h-5z",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4.5 12.5l5 5L19.5 7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  turn: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7M18 2.5V7h-4.5",
  skip: "M4 6l7 6-7 6zM12 6l7 6-7 6zM21 6v12",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  hint: "M10 4a2 2 0 0 1 4 0M8 7l2-3h4l2 3zM8 7l-1 11h10L16 7M6 21h12M12 10c2.5 3 1.5 5 0 5s-2.5-2 0-5z",
  log: "M12 6C10 4.5 6 4 3 5v14c3-1 7-.5 9 1 2-1.5 6-2 9-1V5c-3-1-7-.5-9 1zM12 6v14",
  wheel:
    "M12 5.5a6.5 6.5 0 1 0 .01 0zM12 2v8M12 14v8M2 12h8M14 12h8M5 5l5.5 5.5M13.5 13.5L19 19M19 5l-5.5 5.5M10.5 13.5L5 19",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  person: "M12 6a4.5 4.5 0 1 0 .01 0zM4 22c1-5 5-5 8-5s7 0 8 5M7.7 9.5h8.6M16 9l4-2M16.5 10l3.5 1.5",
  bot: "M5 9h14v11H5zM12 9V6M12 6c-4 1-4-4 0-2 4-2 4 3 0 2zM9 13v1M15 13v1M9.5 17h5M2.5 13v3M21.5 13v3",
  chair: "M7 3v18M7 13h11v8M7 4h3v9M7 17h11",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9a3 3 0 1 0 .01 0z",
  previous: "M18 5l-9 7 9 7zM6 5v14",
  next: "M6 5l9 7-9 7zM18 5v14",
  anchor: "M12 3a2 2 0 1 0 .01 0zM12 7v14M8 10h8M4 14c1 5 5 7 8 7s7-2 8-7M2.5 16L4 14l2.5 1M21.5 16L20 14l-2.5 1",
  warning: "M12 3L2 20.5h20zM12 10v5M12 17.5v.5",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.5",
  pin: "M12 22C7 15 5 12 5 9a7 7 0 0 1 14 0c0 3-2 6-7 13zM12 6.5a2.5 2.5 0 1 0 .01 0z",
  play: "M7 4l13 8-13 8z",
  pause: "M8 4v16M16 4v16",
  flag: "M5 22V3M5 4c5-3 8 3 15 0v10c-7 3-10-3-15 0",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return picture(`<path d="${PATHS[name]}"/>`, "0 0 24 24", "icon");
}
