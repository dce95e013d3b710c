// Written by `python -m widgets.frontend.build` from tutor/ui/scene and tutor/ui/commands.py.

export type Do =
  | "hello"
  | "ping"
  | "open"
  | "peek"
  | "rule"
  | "language"
  | "term"
  | "wipe"
  | "again"
  | "back"
  | "check"
  | "delete"
  | "download"
  | "export"
  | "hint"
  | "keep"
  | "level"
  | "move"
  | "next"
  | "pick"
  | "remove"
  | "retry"
  | "seat"
  | "switch"
  | "tab"
  | "undo"
  | "upload"
  | "line"
  | "option"
  | "practise"
  | "reset"
  | "step"
  | "ask-wipe"
  | "aid"
  | "claim"
  | "discard-plain"
  | "go-on"
  | "next-deal"
  | "removing"
  | "rethink"
  | "review"
  | "scored"
  | "take-back"
  | "think"
  | "cell"
  | "unfold"
  | "add"
  | "convention"
  | "correct"
  | "free-row"
  | "insert"
  | "new"
  | "self-first"
  | "settings"
  | "tap"
  | "mode"
  | "myself"
  | "rescore"
  | "return"
  | "ask-delete"
  | "assign"
  | "close"
  | "confirm"
  | "hand-in"
  | "labels"
  | "merge"
  | "new-class"
  | "print"
  | "renew"
  | "send"
  | "sign-out"
  | "ask-class"
  | "bots"
  | "cover"
  | "pause"
  | "reveal"
  | "take-seat"
  | "add-all"
  | "add-own"
  | "down"
  | "edit"
  | "goal"
  | "leave"
  | "onward"
  | "redo"
  | "start"
  | "package"
  | "toggle"
  | "up"
  | "view";

/** A button, a link or an item of a list. Tapping it sends `do` and `value`. */
export interface Action {
  label: string;
  do: Do;
  value: string;
  primary: boolean;
  pressed?: boolean;
  mark?: string;
  badge?: string;
  icon?: string;
  note?: string;
  detail?: string;
  stars?: Count | null;
  spoken?: string;
  term?: string;
  also?: string;
  href?: string;
  leaves?: boolean;
}

/** A box of many lines: for a code or a table, or for sentences if `words` is set. */
export interface AreaBlock {
  reveal?: boolean;
  type: "area";
  name: string;
  label: string;
  value: string;
  placeholder?: string;
  rows?: number;
  words?: boolean;
}

/** An amount between two seats. */
export interface Arrow {
  from: number;
  to: number;
  text: string;
}

/** A figure of who writes against whom. */
export interface ArrowsBlock {
  reveal?: boolean;
  type: "arrows";
  names: Array<string>;
  arrows: Array<Arrow>;
  label: string;
}

/** The end of a lesson or a quiz. */
export interface BannerBlock {
  reveal?: boolean;
  type: "banner";
  stars: Count;
  title: string;
  text: string;
}

/** The top bar. `reading` has the words of the reading aids. `work` says what is set for the learner, and in a class `alias` says who they are. */
export interface Bar {
  home: Action | null;
  languages: Array<Action>;
  reading: Record<string, string>;
  alias?: Action;
  work?: Action;
}

/** One answer, and how many gave it. `mark` is right or wrong, once that may be told. */
export interface BarRow {
  label: string;
  count: number;
  mark: string;
  verdict: string;
}

/** A class's answers as bars, of which a full one stands for `most`. */
export interface BarsBlock {
  reveal?: boolean;
  type: "bars";
  rows: Array<BarRow>;
  most: number;
}

export type Block =
  | SectionBlock
  | ColumnsBlock
  | FoldedBlock
  | AreaBlock
  | BoxesBlock
  | ButtonsBlock
  | FormBlock
  | NumberBlock
  | OptionsBlock
  | PadBlock
  | SearchBlock
  | TabsBlock
  | UploadBlock
  | ListBlock
  | MarksBlock
  | MenuBlock
  | PupilsBlock
  | StepsBlock
  | ArrowsBlock
  | BarsBlock
  | ChartBlock
  | GridBlock
  | LinesBlock
  | SheetBlock
  | HandBlock
  | PackBlock
  | PhasesBlock
  | SeatingBlock
  | TableBlock
  | TricksBlock
  | BannerBlock
  | CopyBlock
  | HeadingBlock
  | ProseBlock
  | QrBlock;

/** A table of boxes. Its rows may have `names`. */
export interface BoxesBlock {
  reveal?: boolean;
  type: "boxes";
  head: Array<string>;
  rows: Array<Array<Input>>;
  names?: Array<string>;
}

/** A row of buttons. */
export interface ButtonsBlock {
  reveal?: boolean;
  type: "buttons";
  actions: Array<Action>;
}

/** A bid or another call. `name` is the label in full. */
export interface Call {
  move: string;
  label: string;
  name: string;
  mark: string;
  faded: boolean;
}

/** The calls of a phase: rows of bids, and then the words. They can be tapped if `live`. */
export interface Calls {
  label: string;
  ladder: boolean;
  rungs: Array<Array<Call>>;
  words: Array<Call>;
  live: boolean;
}

/** A card, face down if its `code` is empty. `hint` says aloud what `mark` shows. */
export interface CardFace {
  code: string;
  name: string;
  mark?: string;
  hint?: string;
  note?: string;
  trump?: boolean;
}

/** A player in a picture of the seating. */
export interface Chair {
  place: string;
  name: string;
  marked: boolean;
}

/** A line chart. */
export interface ChartBlock {
  reveal?: boolean;
  type: "chart";
  title: string;
  series: Array<Series>;
  axis: string;
}

/** A fact at the head of the table, such as the trump suit. */
export interface Chip {
  label: string;
  text: string;
}

/** Blocks side by side, where there is room. */
export interface ColumnsBlock {
  reveal?: boolean;
  type: "columns";
  blocks: Array<Block>;
}

/** Text to copy, with the button's label before (`copy`) and after (`copied`). */
export interface CopyBlock {
  reveal?: boolean;
  type: "copy";
  text: string;
  label: string;
  copy: string;
  copied: string;
  large: boolean;
}

/** A number that is drawn, such as stars or card backs, and its words for a screen reader. */
export interface Count {
  count: number;
  label: string;
}

/** A file in base64, to be saved or printed. */
export interface Download {
  name: string;
  content: string;
  print?: boolean;
}

/** A term, shown over the screen. */
export interface Explanation {
  title: string;
  blocks: Array<Block>;
  close: string;
}

/** A row of a form. It has a `value` to edit or choose, a number `shown`, or one to `tap`. */
export interface Field {
  name: string;
  label: string;
  value?: string;
  text?: boolean;
  date?: boolean;
  code?: boolean;
  placeholder?: string;
  mark?: string;
  who?: string;
  options?: Array<[string, string]> | null;
  applies?: boolean;
  signed?: boolean;
  shown?: string;
  tap?: Action;
  verdict?: string;
  notes?: Array<string>;
  rule?: Action | null;
}

/** Rows of a form under one title, which may be empty. */
export interface FieldGroup {
  title: string;
  rows: Array<Field>;
}

/** Blocks that are hidden until their title is tapped. */
export interface FoldedBlock {
  reveal?: boolean;
  type: "folded";
  title: string;
  blocks: Array<Block>;
}

/** Labelled rows to fill in, or the same rows marked. */
export interface FormBlock {
  reveal?: boolean;
  type: "form";
  groups: Array<FieldGroup>;
}

/** A table to show on the way to a scene, for `pause` milliseconds. */
export interface Frame {
  table: TableBlock;
  pause: number;
}

/** A small table. With `rowHeads`, the first cell of a row is its heading. */
export interface GridBlock {
  reveal?: boolean;
  type: "grid";
  caption: string;
  head: Array<string>;
  rows: Array<Array<string>>;
  rowHeads: boolean;
  large?: boolean;
}

/** The viewer's cards. Tapping one sends `do`, if there is one. */
export interface Hand {
  label: string;
  cards: Array<CardFace>;
  do: Do | null;
}

/** A hand away from a table. */
export interface HandBlock {
  label: string;
  cards: Array<CardFace>;
  do: Do | null;
  reveal?: boolean;
  type: "hand";
}

/** A heading within a screen. */
export interface HeadingBlock {
  reveal?: boolean;
  type: "heading";
  text: string;
}

/** A box whose text comes back under `name`. It takes a number, `text` or a `date`. */
export interface Input {
  name: string;
  label: string;
  value?: string;
  text?: boolean;
  date?: boolean;
  code?: boolean;
  placeholder?: string;
  mark?: string;
}

/** The score lines of one player, pair or deal. */
export interface LineGroup {
  who: string;
  rows: Array<LineRow>;
}

/** A score line, with its reason and a link to its rule. */
export interface LineRow {
  column: string;
  text: string;
  amount: string;
  rule: Action;
}

/** Explained score lines. */
export interface LinesBlock {
  reveal?: boolean;
  type: "lines";
  groups: Array<LineGroup>;
}

/** Things to open. A `path` is drawn as stops on the way through a course. */
export interface ListBlock {
  reveal?: boolean;
  type: "list";
  items: Array<Action>;
  path?: boolean;
}

/** A gradebook's grid, which scrolls sideways. */
export interface MarksBlock {
  reveal?: boolean;
  type: "marks";
  label: string;
  corner: string;
  head: Array<MarksHead>;
  rows: Array<MarksRow>;
}

/** A mark. `note` is its `state` in words, if that needs her eye. */
export interface MarksCell {
  text: string;
  state: string;
  note: string;
}

/** A column of marks: its title, what its numbers count, and the table of its parts. */
export interface MarksHead {
  title: string;
  measure: string;
  action: Action | null;
}

/** One pupil's marks. In a class, their name opens their page. */
export interface MarksRow {
  pupil: Action | string;
  cells: Array<MarksCell>;
}

/** A game on the home screen. */
export interface MenuBlock {
  reveal?: boolean;
  type: "menu";
  title: string;
  text: string;
  art: Array<CardFace>;
  progress: Meter;
  notes: Array<string>;
  action: Action | null;
  items: Array<Action>;
}

/** A progress bar. */
export interface Meter {
  done: number;
  total: number;
  label: string;
}

/** The answer to a ping that finds no news, a tapped term, or a page whose session is `lost`. With `news`, it answers nothing: the server has something for the page's next ping. */
export interface NoScene {
  news?: boolean;
  lost?: boolean;
  explanation?: Explanation;
}

/** A warning that is shown if `certain`, or if the browser fails to store the progress. When it is not, the text `otherwise` is shown, if there is one. */
export interface NotSaved {
  text: string;
  certain: boolean;
  action: Action;
  otherwise?: string;
}

/** Feedback above the actions. Its `tone` is right, wrong, refused, hint or note. */
export interface Notice {
  tone: string;
  title: string;
  texts: Array<string>;
  rule?: Action;
}

/** One box for a number, which can be edited if `live`. It may be sent as it is typed. */
export interface NumberBlock {
  name: string;
  label: string;
  value?: string;
  text?: boolean;
  date?: boolean;
  code?: boolean;
  placeholder?: string;
  mark?: string;
  reveal?: boolean;
  type: "number";
  savesItself?: boolean;
  live: boolean;
}

/** Choices, which can be tapped if `live`. */
export interface OptionsBlock {
  reveal?: boolean;
  type: "options";
  label: string;
  options: Array<Action>;
  live: boolean;
  stacked?: boolean;
}

/** The whole pack, to pick cards from. */
export interface PackBlock {
  reveal?: boolean;
  type: "pack";
  label: string;
  rows: Array<Array<CardFace>>;
}

/** Rows of buttons, such as the bid ladder. */
export interface PadBlock {
  reveal?: boolean;
  type: "pad";
  label: string;
  rows: Array<Array<Action>>;
  ladder: boolean;
}

/** A tap as the page sends it, with the text of every box and the scene's revision. `saved` is progress in storage that Python has not seen; `unsaved` could not be stored. */
export interface PageMessage {
  do: Do;
  value?: string;
  file?: string;
  revision?: number;
  fields?: Record<string, string>;
  saved?: string | null;
  unsaved?: string;
  memo?: string;
}

/** A card in a finished trick. */
export interface PastPlay {
  who: string;
  card: CardFace;
  ours: boolean;
}

/** A finished trick. */
export interface PastTrick {
  label: string;
  plays: Array<PastPlay>;
}

/** A part of a deal. */
export interface Phase {
  label: string;
  current: boolean;
}

/** The parts of a deal in order, as a strip. */
export interface PhasesBlock {
  reveal?: boolean;
  type: "phases";
  label: string;
  phases: Array<Phase>;
}

/** Cards that lie together. */
export interface Pile {
  label: string;
  cards: Array<CardFace>;
}

/** For a learning platform: SCORM's suspend data, its lesson status, and a score out of 100. */
export interface PlatformReport {
  data: string;
  status: string;
  score: number;
}

/** A card in the trick that is being played. */
export interface PlayedCard {
  place: string;
  who: string;
  card: CardFace;
}

/** Paragraphs. `style` holds words that the style sheets know, with spaces between. */
export interface ProseBlock {
  reveal?: boolean;
  type: "prose";
  paragraphs: Array<string>;
  style: string;
}

/** A pupil as the teacher sees them. `flag` is `state` in words, if it needs her eye. */
export interface PupilTile {
  name: string;
  state: string;
  flag: string;
  where: string;
  notes: string;
  action: Action;
}

/** The class at work. */
export interface PupilsBlock {
  reveal?: boolean;
  type: "pupils";
  pupils: Array<PupilTile>;
}

/** A QR code, as rows of `0` and `1`. */
export interface QrBlock {
  reveal?: boolean;
  type: "qr";
  rows: Array<string>;
  label: string;
}

export type Reply =
  | Scene
  | NoScene;

/** What to offer once Binder has ended the server. The page adds the progress code. */
export interface Rescue {
  text: string;
  code: CopyBlock;
  linkBeforeCode: string;
  linkWithoutCode: string;
  longestLink: number;
  label: string;
}

/** All that the page shows. `then` is sent back as soon as the scene has been shown. */
export interface Scene {
  changes?: Array<[Array<string | number>, unknown]> | null;
  setAside?: string | null;
  wiped?: boolean;
  worthKeeping?: boolean;
  report?: PlatformReport;
  key: string;
  title: string;
  lead: Array<Block>;
  stage: Array<Block>;
  work: Array<Block>;
  feedback: Notice | null;
  actions: Array<Action>;
  marks: Array<StepMark>;
  frames: Array<Frame>;
  download: Download | null;
  then: Do | null;
  revision: number;
  language: string;
  labels: Record<string, string>;
  terms: Record<string, string>;
  playState?: string;
  projected?: boolean;
  paused?: string;
  linked: boolean;
  bar?: Bar;
  route?: string;
  private?: boolean;
  memo?: string;
  notSaved?: NotSaved;
  rescue?: Rescue | null;
}

/** A box and its search button. */
export interface SearchBlock {
  name: string;
  label: string;
  value?: string;
  text?: boolean;
  date?: boolean;
  code?: boolean;
  placeholder?: string;
  mark?: string;
  reveal?: boolean;
  type: "search";
}

/** A player at `place`: you, left, across or right. `turn` is empty unless it is theirs. */
export interface Seat {
  place: string;
  name: string;
  roles: Array<string>;
  turn: string;
  says: string;
  tally: string;
  backs: Count;
  open: Array<CardFace>;
  won: Pile;
}

/** Who sits where, with an arrow that shows which way the turn goes. */
export interface SeatingBlock {
  reveal?: boolean;
  type: "seating";
  label: string;
  chairs: Array<Chair>;
}

/** Blocks one under another. If `inert`, they are only to be looked at. */
export interface SectionBlock {
  reveal?: boolean;
  type: "section";
  inert?: boolean;
  blocks: Array<Block>;
}

/** A line of a chart, and its last value as text. */
export interface Series {
  name: string;
  values: Array<number>;
  last: string;
}

/** A Preferenssi sheet. Its boxes can be tapped unless `selected` is None. */
export interface SheetBlock {
  reveal?: boolean;
  type: "sheet";
  caption: string;
  head: Array<string>;
  players: Array<SheetPlayer>;
  selected: string | null;
  forms: SheetForms;
}

/** A box of a sheet. Its `kind` is pulja, keko, or the side that its whists are against. */
export interface SheetBox {
  id: string;
  kind: string;
  label: string;
  earlier: Array<string>;
  total: string;
  marked?: boolean;
}

/** The labels of the two ways to draw a sheet. */
export interface SheetForms {
  paper: string;
  table: string;
}

/** One player's boxes. */
export interface SheetPlayer {
  name: string;
  boxes: Array<SheetBox>;
}

/** A step's dot in the top bar. With the fields of an action, it can be tapped. */
export interface StepMark {
  label: string;
  done: boolean;
  current: boolean;
  missed?: boolean;
  do?: Do;
  value?: string;
  primary?: boolean;
}

/** A step in the editor, what is wrong with it, and the buttons that change it. */
export interface StepRow {
  label: string;
  problems: Array<string>;
  tools: Array<Action>;
}

/** The steps of the lesson that is being edited. */
export interface StepsBlock {
  reveal?: boolean;
  type: "steps";
  steps: Array<StepRow>;
}

/** The table, with the viewer's seat first. If `compact`, its middle needs no room. */
export interface TableBlock {
  reveal?: boolean;
  type: "table";
  label: string;
  chips: Array<Chip>;
  seats: Array<Seat>;
  compact: boolean;
  trick: Array<PlayedCard>;
  pickTrick: boolean;
  pile: Pile | null;
  caption: string;
  calls: Calls | null;
  hand: Hand;
}

/** Tabs, of which the open one is `pressed`. */
export interface TabsBlock {
  reveal?: boolean;
  type: "tabs";
  label: string;
  tabs: Array<Action>;
}

/** What the learner did. A `file` is in base64. */
export interface Tap {
  do: Do;
  value?: string;
  file?: string;
}

/** News for the browser's storage. A change is a path into the progress and its new value. */
export interface ToStore {
  changes?: Array<[Array<string | number>, unknown]> | null;
  setAside?: string | null;
  wiped?: boolean;
  worthKeeping?: boolean;
  report?: PlatformReport;
}

/** Finished tricks, in order. */
export interface TricksBlock {
  reveal?: boolean;
  type: "tricks";
  title: string;
  tricks: Array<PastTrick>;
}

/** A button that sends a file, cut off one byte past `limit`. */
export interface UploadBlock {
  reveal?: boolean;
  type: "upload";
  label: string;
  accept: string;
  limit: number;
}
