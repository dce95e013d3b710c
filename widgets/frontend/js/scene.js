// The shapes that tutor/activities sends. This file holds types only.

/**
 * @typedef {{do: string, value?: string, file?: string}} Intent
 * @typedef {Intent & {label: string, primary?: boolean, mark?: string, pressed?: boolean, badge?: string}} Action
 * @typedef {{code: string, name: string, mark?: string, hint?: string, note?: string}} Card
 * @typedef {{label: string, cards: Card[]}} Pile
 * @typedef {Pile & {do: string}} Hand
 * @typedef {{count: number, label: string}} Count
 * @typedef {{move: string, label: string, name: string, mark: string, faded: boolean}} Call
 * @typedef {{label: string, ladder: boolean, rungs: Call[][], words: Call[], live: boolean}} Calls
 * @typedef {{tone: string, title: string, texts: string[], rule?: Action}} Feedback
 * @typedef {[path: (string | number)[], value: unknown]} Change
 * @typedef {{type: string} & Record<string, any>} Block
 *
 * @typedef {object} Seat
 * @property {string} place you, left, across or right
 * @property {string} name
 * @property {string[]} roles
 * @property {string} turn empty unless it is this seat's turn
 * @property {string} says
 * @property {string} tally
 * @property {Count} backs
 * @property {Card[]} open
 * @property {Pile} won
 *
 * @typedef {object} Table
 * @property {"table"} type
 * @property {string} label
 * @property {{label: string, text: string}[]} chips
 * @property {Seat[]} seats
 * @property {{place: string, who: string, card: Card}[]} trick
 * @property {boolean} pickTrick
 * @property {boolean} compact nothing will be played, so the middle needs no room
 * @property {Pile | null} pile
 * @property {string} caption
 * @property {Calls | null} calls
 * @property {Hand} hand
 *
 * @typedef {object} Scene
 * @property {number} revision
 * @property {string} language
 * @property {Record<string, string>} labels
 * @property {boolean} linked whether links to other screens work
 * @property {string} key
 * @property {string} title
 * @property {Block[]} lead
 * @property {Block[]} stage
 * @property {Block[]} work
 * @property {Feedback | null} feedback
 * @property {Action[]} actions
 * @property {(Action & {done: boolean, missed?: boolean, current: boolean})[]} marks
 * @property {{table: Table, pause: number}[]} frames
 * @property {{home: Action | null, languages: Action[], alias?: string}} [bar]
 * @property {{name: string, content: string, print?: boolean} | null} download
 * @property {string} then An intent to send as soon as the scene has been shown.
 * @property {string} [route]
 * @property {Change[] | null} [changes] to the saved progress
 * @property {boolean} [private] what is typed here must not be stored
 * @property {{text: string, certain: boolean, action: Action}} [notSaved] shown if certain, or if storing fails
 * @property {boolean} [wiped]
 * @property {{text: string, code: Block, linkBeforeCode: string, linkWithoutCode: string, longestLink: number, label: string} | null} [rescue]
 * @property {string | null} [setAside]
 *
 * @typedef {object} Context What every drawing function gets.
 * @property {(intent: Intent) => void} send
 * @property {boolean} linked
 * @property {Record<string, string>} labels
 * @property {(block: Block) => HTMLElement} draw
 * @property {Map<string, string>} memory choices about the drawing alone, kept across redraws
 */

export {};
