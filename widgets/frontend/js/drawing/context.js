// What every drawing function gets. This file holds a type only.
/** @import {Block, Tap} from "../scene.js" */

/**
 * @typedef {object} Context
 * @property {(tap: Tap) => void} send
 * @property {boolean} linked whether links to other screens work
 * @property {Record<string, string>} labels
 * @property {Record<string, string>} terms the words that can be tapped, each with its term
 * @property {(block: Block) => HTMLElement} draw
 * @property {Map<string, string>} memory choices about the drawing alone, kept from scene to scene
 */

export {};
