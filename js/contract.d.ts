// Written by `python -m scripts.contract`. Change the Python, and run that again.
export type Commands = {
  add_class_file: { fields: { name: string; size: number; start: number; data: string }; reply: object; news: never };
  allow_take_backs: { fields: Record<string, never>; reply: object; news: never };
  amend: { fields: { source: string; to: string; count: number }; reply: object; news: never };
  analyze: { fields: Record<string, never>; reply: AnalysisShown; news: AnalysisShown };
  annotate: { fields: { game?: string; move?: number; text?: string; was?: string; ask?: boolean; glyph?: string }; reply: object; news: never };
  back_to_lesson: { fields: Record<string, never>; reply: object; news: never };
  begin_from_deal: { fields: { deal: number }; reply: object; news: never };
  begin_from_past_game: { fields: { game: string }; reply: object; news: never };
  begin_from_text: { fields: { text: string }; reply: object; news: never };
  bring_back: { fields: Record<string, never>; reply: object; news: never };
  bring_back_part: { fields: { count: number }; reply: object; news: never };
  bring_back_study: { fields: { version: string }; reply: object; news: never };
  bring_journal_back: { fields: { file?: string; text?: string; claimed?: Array<string>; receipt?: string }; reply: Held | AskedFirst; news: never };
  choose_puzzles: { fields: { choice: "all" | "escape" | "dig" | "column" | "finish" | "missed" }; reply: object; news: never };
  claim_work: { fields: { learner?: string; claimed: Array<string>; receipt: string }; reply: OwnerShown; news: never };
  class_report: { fields: Record<string, never>; reply: ReportShown; news: never };
  close_arrival: { fields: Record<string, never>; reply: object; news: never };
  close_class_report: { fields: Record<string, never>; reply: object; news: never };
  close_create: { fields: Record<string, never>; reply: object; news: never };
  close_past_game: { fields: Record<string, never>; reply: object; news: never };
  copy: { fields: { form: "position" | "game" | "python" | "study" | "link" }; reply: Copied; news: never };
  copy_study: { fields: { version: string }; reply: object; news: never };
  deal_of_the_day: { fields: { day?: string }; reply: object; news: never };
  delete_chapter: { fields: { game: string }; reply: object; news: never };
  delete_move: { fields: { game: string; move: number }; reply: object; news: never };
  delete_study: { fields: { version: string }; reply: object; news: never };
  download_report: { fields: { form: "page" | "table" }; reply: Download; news: never };
  draw: { fields: { game?: string; move?: number; places: string }; reply: object; news: never };
  explain: { fields: { move: string }; reply: OptionShown; news: OptionShown };
  fewest: { fields: Record<string, never>; reply: FewestShown | undefined; news: never };
  finish: { fields: Record<string, never>; reply: object; news: never };
  fix_main_line: { fields: Record<string, never>; reply: object; news: never };
  follow_hint: { fields: Record<string, never>; reply: object; news: never };
  forward: { fields: Record<string, never>; reply: object; news: never };
  game_options: { fields: { rules: Rules; limit?: number }; reply: object; news: never };
  give_up_nudge: { fields: Record<string, never>; reply: object; news: never };
  go_to: { fields: { move: number }; reply: object; news: never };
  go_to_step: { fields: { step: number }; reply: object; news: never };
  hand_in: { fields: { name: string; corrects?: string }; reply: HandedIn; news: never };
  hint: { fields: Record<string, never>; reply: object; news: never };
  introduce: { fields: { game?: string; move?: number; text?: string; was?: string; places?: string }; reply: object; news: never };
  journal_owner: { fields: Record<string, never>; reply: OwnerShown; news: never };
  keep_clock: { fields: Record<string, never>; reply: object; news: never };
  keep_line: { fields: { before?: string; moves: string }; reply: object; news: never };
  leave_lesson: { fields: Record<string, never>; reply: object; news: never };
  leave_preview: { fields: Record<string, never>; reply: object; news: never };
  lesson_puzzles: { fields: Record<string, never>; reply: object; news: never };
  line: { fields: { before?: string; moves: string }; reply: LineShown; news: never };
  make_answer: { fields: Record<string, never>; reply: object; news: never };
  menu: { fields: { open: boolean }; reply: object; news: never };
  move: { fields: { source: string; to: string; count?: number }; reply: object; news: never };
  move_chapter: { fields: { game: string; places: number }; reply: object; news: never };
  move_side_line: { fields: { places: number }; reply: object; news: never };
  moves: { fields: { around?: number }; reply: MovesShown; news: never };
  name_chapter: { fields: { game?: string; text?: string; was?: string }; reply: object; news: never };
  new_game: { fields: { deal?: number; level?: string; rules?: Rules; limit?: number }; reply: object; news: never };
  next_step: { fields: { step: number }; reply: object; news: never };
  nudge: { fields: Record<string, never>; reply: NudgeShown; news: NudgeShown };
  one_click: { fields: { card: string }; reply: object; news: never };
  open_chapter: { fields: { index: number }; reply: object; news: never };
  open_class_report: { fields: Record<string, never>; reply: object; news: never };
  open_create: { fields: { chapter?: boolean }; reply: object; news: never };
  open_file: { fields: { name: string; data: string }; reply: object; news: never };
  open_past_game: { fields: { game: string }; reply: object; news: never };
  open_study: { fields: { version: string }; reply: object; news: never };
  option: { fields: { name: string; value: string | boolean | number }; reply: object; news: never };
  paste_board: { fields: { text: string; autoplay: string }; reply: Pasted; news: never };
  paste_moves: { fields: { text: string; autoplay: string }; reply: Pasted; news: never };
  pause: { fields: { paused?: boolean }; reply: object; news: never };
  ping: { fields: Record<string, never>; reply: object; news: never };
  play_answer: { fields: { game: string; move: number; line: Array<string> }; reply: object; news: never };
  play_arrival: { fields: Record<string, never>; reply: object; news: never };
  play_from: { fields: { before: string }; reply: object; news: never };
  practise: { fields: Record<string, never>; reply: object; news: never };
  practise_past_mistakes: { fields: Record<string, never>; reply: object; news: never };
  present_line: { fields: Record<string, never>; reply: PresentLine; news: never };
  preview: { fields: Record<string, never>; reply: object; news: never };
  progress: { fields: Record<string, never>; reply: ProgressShown; news: ProgressShown };
  promote: { fields: Record<string, never>; reply: object; news: never };
  read_arrival: { fields: Record<string, never>; reply: object; news: never };
  redo: { fields: Record<string, never>; reply: object; news: never };
  related: { fields: { place: string }; reply: Related; news: never };
  remove_lesson: { fields: { name: string }; reply: object; news: never };
  rename_study: { fields: { version: string; title: string }; reply: object; news: never };
  renew_class_report: { fields: { lesson?: number }; reply: object; news: never };
  restart: { fields: Record<string, never>; reply: object; news: never };
  results: { fields: { skip?: number }; reply: ResultsShown; news: never };
  resume_arrival: { fields: Record<string, never>; reply: object; news: never };
  review: { fields: Record<string, never>; reply: ReviewShown; news: ReviewShown | SoFar };
  rewind: { fields: Record<string, never>; reply: Rewound; news: never };
  rules: { fields: Record<string, never>; reply: RulesShown; news: never };
  send_off: { fields: { card: string }; reply: object; news: never };
  set_aside_journals: { fields: Record<string, never>; reply: WaitingJournals; news: never };
  set_goal: { fields: { game?: string; move?: number; form: "" | "home {}" | "free {}" | "{} on {}" | "{} starts a column" | "{} in a cell" | "empty column" | "{} empty cells" | "win" | "escape" | "no move"; parts: Array<string> }; reply: object; news: never };
  set_hint: { fields: { game?: string; move?: number; text?: string; was?: string }; reply: object; news: never };
  set_move_limit: { fields: { game?: string; move?: number; moves: number }; reply: object; news: never };
  set_title: { fields: { game?: string; text?: string; was?: string }; reply: object; news: never };
  set_up: { fields: Record<string, never>; reply: object; news: never };
  setup_close: { fields: Record<string, never>; reply: object; news: never };
  setup_done: { fields: { play: boolean }; reply: object; news: never };
  setup_fill: { fields: Record<string, never>; reply: object; news: never };
  setup_put: { fields: { card: string; to?: string; depth?: number }; reply: object; news: never };
  setup_redo: { fields: Record<string, never>; reply: object; news: never };
  setup_rules: { fields: { rules: Rules }; reply: object; news: never };
  setup_start: { fields: { start: "empty" | "present" | number }; reply: object; news: never };
  setup_undo: { fields: Record<string, never>; reply: object; news: never };
  share: { fields: { form: "study" | "page" | "lesson" | "worksheet" | "answers" }; reply: Download; news: never };
  skip_step: { fields: { step: number }; reply: object; news: never };
  start_afresh: { fields: { receipt: string }; reply: object; news: never };
  start_chapter_here: { fields: { game: string; move: number }; reply: object; news: never };
  start_lesson: { fields: { name: string }; reply: object; news: never };
  stop_reading: { fields: Record<string, never>; reply: object; news: never };
  stop_search: { fields: { kind: string }; reply: object; news: never };
  supermove: { fields: Record<string, never>; reply: SingleMoves; news: never };
  train: { fields: Record<string, never>; reply: object; news: never };
  unanswered: { fields: Record<string, never>; reply: Unanswered; news: never };
  undo: { fields: Record<string, never>; reply: object; news: never };
  watch: { fields: Record<string, never>; reply: Watched; news: never };
  win: { fields: Record<string, never>; reply: WinShown; news: WinShown };
  work_to_claim: { fields: { learner?: string }; reply: WhoseWork; news: never };
  write_on_arrival: { fields: Record<string, never>; reply: object; news: never };
  write_report: { fields: { form: "page" | "table" }; reply: WrittenFile; news: never };
  write_shared: { fields: { form: "study" | "page" | "lesson" | "worksheet" | "answers" }; reply: WrittenFile; news: never };
};
export type Fronts = {
  arrival: Arrived;
  classReport: MarkingShown;
  create: CreateShown;
  editor: boolean;
  lesson: LessonShown;
  menu: MenuShown;
  ownGame: boolean;
  pastGame: boolean;
  reading: boolean;
  setup: SetupShown;
};
export type AnalysisShown = {
  headline: string;
  options: Array<OptionShown>;
  plan: Array<PartShown>;
  outlooks: Record<string, Record<string, "winnable" | "unwinnable" | "unknown">>;
};
export type Answer = {
  view?: string;
  id?: number;
  after?: number;
  unfinished?: boolean;
  data?: unknown;
  news?: unknown;
  error?: string;
  reason?: string;
  span?: [number, number];
};
export type Arrived = {
  title: string;
  about: string;
  ways: Array<"lesson" | "read" | "write" | "resume" | "journal">;
};
export type AskedFirst = {
  question: WhoseWork;
};
export type Chart = {
  title: string;
  figure: string;
  svg: string;
};
export type ClockShown = {
  elapsed: number;
  running: boolean;
  limit?: number;
};
export type Comment = {
  text: string;
  arrows: Array<[string, string]>;
  marks: Array<string>;
  ask: boolean;
  goal: string;
  max_moves: number;
  hint: string;
};
export type Copied = {
  text: string;
  treeVersion: number;
};
export type CreateShown = {
  isForAChapter: boolean;
  studies: Array<StudyListed>;
  deleted: Array<[string, string]>;
  hasPastGames: boolean;
};
export type Daily = {
  deal: number;
  line?: string;
  ends: number;
};
export type Day = {
  date: string;
  state: "own" | "helped" | "open" | "future";
};
export type Download = {
  name: string;
  text: string;
};
export type Drawing = {
  arrows: Array<[string, string]>;
  marks: Array<string>;
  caption?: string;
};
export type Example = {
  game: string;
  title: string;
  text: string;
  svg: string;
  before: string;
  move: string;
};
export type FaultShown = {
  move: number;
  text: string;
  placed: string;
};
export type FewestShown = {
  text: string;
  line: Array<string>;
};
export type GivenLesson = {
  name: string;
  title: string;
  done: number;
  steps: number;
  isOpened: boolean;
};
export type GoalShown = {
  form?: string;
  parts: Array<string>;
  words: string;
};
export type GoesOn = {
  next: number;
  last: number;
};
export type HandedIn = {
  name?: string;
  steps: number;
  games: number;
  text: string;
  receipt: string;
};
export type Held = {
  name?: string;
  steps: number;
  games: number;
};
export type HintShown = {
  text: string;
  outlook: "winnable" | "unwinnable" | "unknown";
  aim?: string;
  mark?: Mark;
};
export type LessonOffer = {
  name: string;
  title: string;
};
export type LessonShown = {
  name: string;
  title: string;
  step: number;
  steps: number;
  text: string;
  maxMoves?: number;
  isToRead: boolean;
  state: "trying" | "done" | "failed";
  verdict: string;
  isThinking: boolean;
  preface: string;
  news: string;
  outcomes: string;
  left: number;
  isReplay: boolean;
  kind: "lesson" | "practice" | "trainer" | "preview";
  choice?: "all" | "escape" | "dig" | "column" | "finish" | "missed";
  isTeachers: boolean;
  hasPuzzles: boolean;
  next?: string;
};
export type LevelShown = {
  level: string;
  played: number;
  won: number;
  bestTime?: number;
};
export type LineShown = {
  piles: Record<string, string>;
  steps: Array<LineStep>;
};
export type LineStep = {
  mark: Mark;
  text: string;
  transfers: string;
};
export type Mark = {
  cards: Array<string>;
  pile: string;
};
export type MarkingShown = {
  hasFiles: boolean;
  version: number;
  maxMegabytes: number;
};
export type MenuShown = {
  canReturn: boolean;
  canBringBack: boolean;
  rules: Rules;
  standardRules: Rules;
  limit?: number;
  languages: Record<string, string>;
  daily: Daily;
  maxCells: number;
  supermoves: Record<string, string>;
  autoplays: Record<string, string>;
  given: Array<GivenLesson>;
  lessons: Array<[string, string, boolean]>;
};
export type Month = {
  firstWeekday: number;
  days: Array<Day>;
};
export type MovesShown = {
  game: string;
  treeVersion: number;
  rows: Array<Row>;
  earlier: number;
  later: number;
  current: number;
  end: number;
  played: number;
  total: number;
  hasSideLines: boolean;
  isSideLine: boolean;
  isMainLineFixed: boolean;
  canMoveUp: boolean;
  canMoveDown: boolean;
  removed?: Removed;
  chapters: Array<string>;
  chapter: number;
  glyph: string;
  intro?: Comment;
  comment: Comment;
  goal: GoalShown;
  asked?: number;
  leavesAnswer: boolean;
};
export type NoteShown = {
  kind: string;
  number: number;
  last: number;
  before: string;
  move: string;
  isUndone: boolean;
  text: string;
  answer: string;
  line: string;
  marks: Array<string>;
};
export type NudgeShown = {
  text: string;
  marks: Array<string>;
};
export type OptionShown = {
  move: string;
  mark: Mark;
  label: string;
  outlook: "winnable" | "unwinnable" | "unknown";
  byGoal: boolean;
  text: string;
  line: string;
  length?: number;
  culprits: Array<string>;
};
export type Options = {
  four_colors: boolean;
  language: string;
  move_delay: number;
  one_click: boolean;
  show_clock: boolean;
  show_move_count: boolean;
  show_outlook: boolean;
  show_targets: boolean;
  theme: string;
};
export type OwnerShown = {
  name?: string;
  steps: number;
  games: number;
  hasWork: boolean;
  hasUnsigned: boolean;
};
export type Page = {
  headline: string;
  paragraphs: Array<string>;
  examples: Array<Example>;
  charts: Array<[string, Array<Chart>]>;
  legend: string;
};
export type PartShown = {
  heading: string;
  stages: Array<StageShown>;
};
export type PastGameShown = {
  deal?: number;
  outcome: string;
  elapsed: number;
  helped: boolean;
  byHand: boolean;
  when?: string;
  game?: string;
};
export type Pasted = {
  text: string;
  isStudy: boolean;
};
export type Piece = {
  id: string;
  what: string;
  outcome?: string;
  when: string;
};
export type PresentLine = {
  moves: string;
};
export type ProgressShown = {
  progress: number;
  page: Page;
  puzzles: Array<[string, string]>;
  canPractise: boolean;
  lesson?: LessonOffer;
};
export type PuzzlesShown = {
  level: number;
  themes: Array<[string, number, number]>;
};
export type Related = {
  cards: Array<string>;
  text: string;
};
export type Removed = {
  text: string;
  count: number;
};
export type ReportShown = {
  lessons: Array<[number, string]>;
  chosen?: number;
  html?: string;
  remark?: string;
};
export type ResultsShown = {
  journal?: string;
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  levels: Array<LevelShown>;
  recent: Array<PastGameShown>;
  page: number;
  puzzles?: PuzzlesShown;
  month: Month;
};
export type ReviewShown = {
  moves: string;
  hasMistakes: boolean;
  chart: string;
  summary: string;
  trivia: string;
  blockers: Array<string>;
  notes: Array<NoteShown>;
  lesson?: LessonOffer;
};
export type Rewound = {
  text: string;
};
export type Row = {
  id: number;
  parent?: number;
  words: string;
  number?: number;
  depth?: number;
  glyph?: string;
  comment?: string;
  asks?: boolean;
  beginsLine?: boolean;
  goesOn?: GoesOn;
};
export type Rules = {
  cells: number;
  supermove: string;
  autoplay: string;
  take_back: boolean;
};
export type RulesShown = {
  autoplay: string;
  lines: Array<string>;
};
export type Sent = {
  version: number;
  treeVersion: number;
  round: number;
  game: string;
  title: string;
  move: number;
  piles: Record<string, string>;
  transfers: string;
  transferCount: number;
  legal: Record<string, string>;
  sendOff: Record<string, string>;
  natural: Record<string, string>;
  stuck: boolean;
  runLimit: string;
  needed: Array<string>;
  status: "playing" | "paused" | "won" | "timed_out";
  deal?: number;
  level?: string;
  moveCount: number;
  played: number;
  hints: number;
  clock: ClockShown;
  canUndo: boolean;
  canRedo: boolean;
  canGoForward: boolean;
  isInTheStudy: boolean;
  canFinish: boolean;
  canBringBack: boolean;
  streak: number;
  endedStreak: number;
  hasForked: boolean;
  lastMove?: Mark;
  afterSupermove: boolean;
  hint?: HintShown;
  nudge?: NudgeShown;
  knownLost: boolean;
  outlook?: "winnable" | "unwinnable" | "unknown" | "searching";
  loss?: string;
  drawing?: Drawing;
  leftLesson?: string;
  options: Options;
  learner?: string;
  hasJournal: boolean;
  hasFile: boolean;
  saveProblem?: string;
  filesAreBehind: boolean;
  serial: number;
  handled: Record<string, number>;
  unfinished: boolean;
  model: string;
  still?: Stills;
};
export type SetupShown = {
  piles: Record<string, string>;
  leftOver: Array<string>;
  filled: Array<string>;
  marks: Array<string>;
  outlook?: "winnable" | "unwinnable" | "unknown" | "searching";
  verdict: string;
  rules: Rules;
  maxCells: number;
  supermoves: Record<string, string>;
  autoplays: Record<string, string>;
  canUndo: boolean;
  canRedo: boolean;
  canFill: boolean;
  hasPresent: boolean;
  use: string;
};
export type SingleMoves = {
  piles: Record<string, string>;
  transfers: string;
  text: string;
};
export type SoFar = {
  progress: number;
};
export type StageShown = {
  text: string;
  moves: string;
};
export type Stills = {
  name: string;
  count: number;
};
export type StudyListed = {
  version: string;
  title: string;
  when: string;
};
export type Unanswered = {
  game: string;
  faults: Array<FaultShown>;
  chapters: Array<number>;
};
export type WaitingJournal = {
  file: string;
  name?: string;
  when: string;
};
export type WaitingJournals = {
  journals: Array<WaitingJournal>;
};
export type Watched = {
  text: string;
  goesOn: boolean;
};
export type WhoseWork = {
  name?: string;
  pieces: Array<Piece>;
  receipt: string;
};
export type WinShown = {
  isOwn?: boolean;
  isBestTime?: boolean;
  streak?: number;
  isBestStreak?: boolean;
  daily?: string;
  par?: string;
  isAtPar?: boolean;
  coachWin?: string;
};
export type WrittenFile = {
  path: string;
};
