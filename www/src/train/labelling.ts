// Training a classifier, and its report.

import { html, nothing } from "lit";
import type {
  CallOptions,
  ClassifierOptions,
  ClassifierReport,
  Design,
  Document,
  Engine,
  PlaceReport,
} from "../engine/index.ts";
import { fitted } from "../ui/charts/fitted.ts";
import { number, percent } from "../ui/language.ts";
import "./keeping.ts";
import { table } from "./parts.ts";
import { placesChart } from "./plots.ts";
import { stretch } from "./stretch.ts";
import { t } from "./wording.ts";

/** With more labels than this, only the cells that are not zero are listed. */
const WIDEST_MATRIX = 25;

function confusionTable({ classes, confusion }: ClassifierReport) {
  const labels = classes.map(({ label }) => label);
  if (labels.length > WIDEST_MATRIX) {
    const cells = confusion.toSorted((a, b) => b.documents - a.documents);
    const rows = cells.map(({ actual, predicted, documents }) => [
      labels[actual],
      labels[predicted],
      documents,
    ]);
    return table(t().confusion, [t().label, t().estimate, t().documents], rows);
  }
  const count = (row: number, column: number) =>
    confusion.find(({ actual, predicted }) => actual === row && predicted === column)?.documents ??
    0;
  const rows = labels.map((label, row) => [
    label,
    ...labels.map((_, column) => count(row, column)),
  ]);
  return table(t().confusion, [t().label, ...labels], rows, { shown: WIDEST_MATRIX });
}

function places({ points, mean_km, baseline_mean_km }: PlaceReport) {
  return html`<p>${t().kilometres(number(mean_km), number(baseline_mean_km))}</p>
    <figure class="sheet">${fitted((width) => placesChart(points, width, t().places))}<figcaption class="muted">${t().places}</figcaption></figure>`;
}

/** Labels documents by a classifier's file. */
export async function labelAll(
  engine: Engine,
  call: CallOptions,
  file: Uint8Array,
  documents: Document[],
) {
  const answers = await engine.run("labelDocuments", [file, documents], call);
  const rows = answers.map(({ label, place }, at) => [
    documents[at]?.id,
    label,
    ...(place ? [place.lat, place.lon] : []),
  ]);
  const coordinates = answers.some(({ place }) => place) ? ["lat", "lon"] : [];
  return () => table(t().labelled, [t().document, t().estimate, ...coordinates], rows);
}

export async function trainClassifier(
  engine: Engine,
  call: CallOptions,
  documents: Document[],
  design: Design,
  options: ClassifierOptions,
) {
  const report = await engine.run(
    "judgeClassifier",
    [documents, options, design],
    stretch(call, 0, 0.75),
  );
  const file = await engine.run("trainClassifier", [documents, options], stretch(call, 0.75, 1));
  const skipped = new Set(report.skipped);
  const labelled = await labelAll(
    engine,
    call,
    file,
    documents.filter(({ id }) => skipped.has(id)),
  );
  const classes = () =>
    report.classes.map(({ label, documents, f1, telling }) => [
      label,
      documents,
      number(f1, 2),
      telling.join(", "),
    ]);
  return () => html`
    <h3>${t().heldOut}</h3>
    <p class="verdict" data-testid="verdict">${t().accuracy(percent(report.accuracy), percent(report.baseline_accuracy))}</p>
    <p>${t().details(report.method, number(report.macro_f1, 2), number(report.seconds.training, 3), number(report.seconds.prediction, 3))}</p>
    ${report.places ? places(report.places) : nothing}
    ${table(t().classes, [t().label, t().documents, "F1", t().telling], classes(), { shown: WIDEST_MATRIX })}
    ${confusionTable(report)}
    ${labelled()}
    <model-keeping .file=${file}></model-keeping>
  `;
}
