// @ts-check
// Prints the total of each game in a file, by npm's `bowling`.

/** @type {(frames: string[]) => {cumulative: number}[]} */
const bowl = require("bowling");

/** @type {string[]} */
const games = require("fs").readFileSync(process.argv[2], "utf8").trimEnd().split("\n");
process.stdout.write(games.map((game) => `${bowl(game.split(" "))[9].cumulative}\n`).join(""));
