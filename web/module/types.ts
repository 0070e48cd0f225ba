/** Row by row: +1 for ink, -1 for paper, 0 for unknown. */
export type Cells = Int8Array | readonly number[];

export interface Series {
  name: string;
  x: Float64Array;
  y: Float64Array;
  /** One standard error for each point, or empty. */
  error: Float64Array;
}

/** The data of one plot. */
export interface Chart {
  title: string;
  xLabel: string;
  yLabel: string;
  series: Series[];
}
