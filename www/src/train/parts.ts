// The controls and tables that the training view is made of.

import { html, nothing } from "lit";
import type { ReadError } from "../engine/index.ts";
import { type Cell, saveCsv } from "../ui/csv.ts";
import { readErrorCause } from "../ui/failures.ts";
import { t } from "./wording.ts";

const ROWS_SHOWN = 10;

/** A labelled menu of `[value, text]` pairs. */
export function menu(
  label: string,
  name: string,
  choices: [string, string][],
  chosen = choices[0]?.[0],
) {
  const option = ([value, text]: [string, string]) =>
    html`<option value=${value} .selected=${value === chosen}>${text}</option>`;
  return html`<label class="field">${label}<select name=${name}>${choices.map(option)}</select></label>`;
}

export function verbatim(values: string[]): [string, string][] {
  return values.map((value) => [value, value]);
}

/** The first rows of a table, with all of them, or `csv`, to save. Nothing where there are none. */
export function table(
  caption: string,
  heads: string[],
  rows: Cell[][],
  { shown = ROWS_SHOWN, csv = () => [heads, ...rows] } = {},
) {
  if (rows.length === 0) return nothing;
  const row = (cells: Cell[]) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<div class="listing">
    <div class="scroller" role="region" aria-label=${caption} tabindex="0">
      <table>
        <caption>${caption}</caption>
        <thead><tr>${heads.map((head) => html`<th scope="col">${head || "–"}</th>`)}</tr></thead>
        <tbody>${rows.slice(0, shown).map(row)}</tbody>
      </table>
    </div>
    <button class="quiet" @click=${() => saveCsv(`${caption}.csv`, csv())}>${t().allRows(rows.length)}</button>
  </div>`;
}

export function unreadable(errors: ReadError[]) {
  if (errors.length === 0) return nothing;
  return html`<p class="note failure" role="alert">${t().leftOut(errors.length)}</p>
    ${table(
      t().unreadable,
      [t().file, t().cause],
      errors.map((error) => [error.file, readErrorCause(error)]),
    )}`;
}
