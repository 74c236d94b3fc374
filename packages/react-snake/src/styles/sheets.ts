// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Apps that compile this source need the declaration too.
/// <reference path="./css.d.ts" />
import base from './base.css?raw';
import board from './board.css?raw';
import colors from './colors.css?raw';
import controls from './controls.css?raw';
import dpad from './dpad.css?raw';
import hud from './hud.css?raw';
import overlay from './overlay.css?raw';
import prize from './prize.css?raw';
import room from './room.css?raw';
import screens from './screens.css?raw';

/** In the order of their names, which is also their order in the built `styles.css`. The reset comes first. */
export const GAME_CSS = base + board + colors + controls + dpad + hud + overlay + prize + room + screens;

export const COLORS_CSS = colors;

/** For a page whose own buttons, links and fields are slotted into a game. */
export const CONTROLS_CSS = controls;
