/** What the links of later releases may hold, and these cannot open. */
const BEYOND_0_2 = [
  /[?&](replay|ghost)=s([3-9]|\d\d)/,
  /^#\/build\?.*\b(logo|prize|hide|loop|names|strings|winScore|restock|contest|turnLeft|turnRight|undo)\b[^&=]*=/,
  /^#\/build\?.*\blocale=(?!en\b|zh)/,
];

const BEYOND_0_1 = [
  ...BEYOND_0_2,
  /^#\/journey/,
  /[?&](replay|ghost)=s2/,
  /\b(hotdog|bridges|magnet|arrows|dimensions|powerUps|gates|shields|locks|mines|crates|trails)\b/,
  /^#\/edit\?.*\b(name|goal|modes|speed)=/,
  /^#\/build\?.*\b(brand\.|rules\.(version|foods|keepLevel))/,
];

/** Whether a page of that release fails to open the link in this hash. */
export const isTooNewFor = (release: '0.1' | '0.2', hash: string): boolean =>
  (release === '0.1' ? BEYOND_0_1 : BEYOND_0_2).some((pattern) => pattern.test(hash.replaceAll('%2C', ',')));
