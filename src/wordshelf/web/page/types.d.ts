// The page's side of web/messages.py and present/display.py. A field at its default is left out.

type Key = (string | number)[];

interface Piece {
  key: Key;
  kind: string;
  face?: string;
  name?: string;
  title?: string;
  caption?: string;
  badge?: string;
  tip?: string;
  art?: string;
  colour?: string;
  symbols?: string[];
  style?: string;
  place?: number;
  count?: number;
  marked?: boolean;
  usable?: boolean;
  source?: number;
}

interface Zone {
  name: string;
  role: string;
  pieces: Piece[];
  title?: string;
  seat?: number;
  number?: number;
  marked?: boolean;
}

interface Offer {
  id: string;
  label: string;
  keys: string[];
  enabled: boolean;
  is_main?: boolean;
  races?: boolean;
  in_menu?: boolean;
}

interface WordField {
  text: string;
  prompt: string;
  is_open: boolean;
  revision: number;
  is_selected: boolean;
}

interface Line {
  text: string;
  title: string;
  is_quiet: boolean;
  cells: string[];
  piece: Piece | null;
  marked: boolean;
  offers: Offer[];
}

interface Dialog {
  id: string;
  heading: string;
  lines: Line[];
  offers: Offer[];
}

interface Scene {
  zones: Zone[];
  offers: Offer[];
  field: WordField | null;
  dialog: Dialog | null;
  viewer: number | null;
}

interface Countdown {
  left: number;
  whole: number;
  running: boolean;
}

interface SeatOnOffer {
  key: string;
  name: string;
  portrait: { art: string; initial: string; colour: string };
}

interface Seats {
  type: "seats";
  language: string;
  done: number;
  free: SeatOnOffer[];
  taken: string[];
}

interface View {
  type: "view";
  language: string;
  done: number;
  visit: number;
  moment: string;
  task: string;
  scene: Scene;
  countdown: Countdown | null;
}

type Message =
  | Seats
  | View
  | { type: "pong"; sent: number; at: number }
  | { type: "welcome"; token: string }
  | { type: "goodbye"; reason: string }
  | { type: "refused"; reason: string; id?: number }
  | { type: "effects"; said: string[]; sounds: string[] };

type Gesture =
  | { do: "type"; text: string }
  | { do: "tap"; key: Key }
  | { do: "press"; offer: string }
  | { do: "back" };

type Drawn = import("preact").ComponentChildren;
