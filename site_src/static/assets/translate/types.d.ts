// What generator/torchxref/site/translator/ writes: answer.py an Answer, and notes.py the Notes.

export interface Request {
  source: string;
  /** Empty for the reference release. */
  release: string;
}

export interface CppLine {
  text: string;
  python_line: number | null;
}

export interface Call {
  line: number;
  python: string;
  cpp: string;
  entry: string | null;
}

export interface Translation {
  lines: CppLine[];
  calls: Call[];
  gaps: { line: number; reason: string; entry: string | null }[];
  assumptions: { line: number; text: string }[];
  /** The loose lines, which stand in a `main`. */
  statements: string;
  /** The last class or function, if there is one. */
  name: string;
  /** A release was asked for, and this is the reference release's C++ all the same. */
  ignores_release: boolean;
}

export interface Answer {
  translation?: Translation;
  refusal?: { line: number; message: string };
}

export interface Notes {
  /** The entries' titles. */
  entries: Record<string, [string, string]>;
  /** By Python name, the address of its page. */
  pages: Record<string, string>;
  /** By the last part of a Python name and then by address, the titles of its pitfalls that raise no error. */
  pitfalls: Record<string, Record<string, [string, string]>>;
  /** A letter a release, for the C++ names that some release lacks. */
  symbols: Record<string, string>;
}

/** Something said about one line of the Python. */
export interface Remark {
  kind: "gaps" | "lacking" | "assumptions" | "pitfalls";
  line: number;
  text: string;
  /** From the edition's root. */
  url?: string;
  /** The C++ name that the release lacks. */
  name?: string;
}
