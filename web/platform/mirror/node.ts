/** A Node of ui/toolkit/mirror.hpp, without the fields that hold their defaults. */
export interface MirrorNode {
  /** An index into `roles`. */
  role: number;
  id: string;
  label: string;
  rect: [x: number, y: number, width: number, height: number];
  value?: string;
  help?: string;
  disabled?: true;
  on?: boolean;
  expanded?: boolean;
  range?: [min: number, max: number, step: number];
  items?: string[];
  lettering?: { font: string; colour: string; wraps: boolean; centred: boolean };
  decorative?: true;
}

export interface Point {
  x: number;
  y: number;
}

/** In the order of Event::Kind in ui/toolkit/mirror.hpp. */
export const eventKinds = ["activate", "slide", "commit", "press", "drag", "release", "key"] as const;

export interface EventDetails {
  value?: string;
  path?: Point[];
  alternate?: boolean;
}

/** What an element can do. */
export interface Outlet {
  send(kind: (typeof eventKinds)[number], details?: EventDetails): void;
  /** The node that the element mirrors now. */
  node(): MirrorNode;
  pickFiles(): void;
}
