// The form in which a user says what to train, and how to judge it.

import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { BuiltInModel, CallOptions, ClassifierOptions, Engine } from "../engine/index.ts";
import { PageElement } from "../ui/element.ts";
import { costsOf, labelsOf } from "./costs.ts";
import { trainDater } from "./dating.ts";
import { trainClassifier } from "./labelling.ts";
import type { Audited } from "./overview.ts";
import { menu, verbatim } from "./parts.ts";
import { t } from "./wording.ts";

/** Work that ends in a drawing of its result, which follows the language of the page. */
export type Task = (engine: Engine, call: CallOptions) => Promise<() => unknown>;

/** A corpus of at most this many documents is offered a blend with a built-in model. */
const SMALL_CORPUS = 1000;
const CLASSIFIERS = ["svm", "svm-sgd", "loglinear", "multinomial", "bernoulli", "knn"];
const CLASSIFIER_SETTINGS = ["label", "method", "kernel", "unit", "vectors", "stem"];

function lenderOf({ audit: { language }, documents }: Audited): BuiltInModel | undefined {
  return documents.length <= SMALL_CORPUS && (language === "es" || language === "la")
    ? language
    : undefined;
}

function taskOf(form: FormData, corpus: Audited): Task {
  const chosen = (name: string) => String(form.get(name) ?? "") || undefined;
  const design = { folds: Number(chosen("folds")), group_by: chosen("group_by") ?? null };
  if (!chosen("label")) {
    const lender = chosen("blend") ? lenderOf(corpus) : undefined;
    return (engine, call) => trainDater(engine, call, corpus.documents, design, lender);
  }
  const settings = CLASSIFIER_SETTINGS.map((name) => [name, chosen(name)]);
  const options: ClassifierOptions = { ...Object.fromEntries(settings), costs: costsOf(form) };
  return (engine, call) => trainClassifier(engine, call, corpus.documents, design, options);
}

/** Fires `task` when it is submitted. */
@customElement("training-design")
export class TrainingDesign extends PageElement {
  @property({ attribute: false }) corpus!: Audited;
  /** The field to learn, or none for the date. */
  @state() private label = "";
  @state() private method = "";

  #change({ currentTarget }: Event): void {
    const form = new FormData(currentTarget as HTMLFormElement);
    [this.label, this.method] = [String(form.get("label")), String(form.get("method"))];
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    const detail = taskOf(new FormData(event.currentTarget as HTMLFormElement), this.corpus);
    this.dispatchEvent(new CustomEvent("task", { detail }));
  }

  #classifier() {
    const automatic: [string, string] = ["", t().automatic];
    const kernels = verbatim(["linear", "polynomial", "rbf"]);
    return html`
      ${menu(t().method, "method", [automatic, ...verbatim(CLASSIFIERS)])}
      ${this.method === "svm" ? menu(t().kernel, "kernel", kernels) : nothing}
      ${menu(t().terms, "unit", [
        ["words", t().words],
        ["characters", t().characters],
      ])}
      ${menu(t().vectors, "vectors", [automatic, ...verbatim(["tf-idf", "count", "binary"])])}
      ${menu(t().stemming, "stem", [
        ["", t().none],
        ["english", "English"],
        ["spanish", "Español"],
      ])}`;
  }

  override render() {
    const { corpus, label } = this;
    const { fields } = corpus.audit;
    const blend =
      lenderOf(corpus) &&
      html`<label class="blend"><input type="checkbox" name="blend" checked /> ${t().blend}</label>`;
    const costs = () =>
      keyed(label, html`<cost-matrix .labels=${labelsOf(corpus.documents, label)}></cost-matrix>`);
    return html`<form @submit=${this.#submit} @change=${this.#change}>
      <div class="fields">
        ${menu(t().learn, "label", [["", t().theDate], ...verbatim(fields)])}
        ${menu(t().together, "group_by", [["", t().none], ...verbatim(fields)], fields.includes("group") ? "group" : "")}
        ${menu(t().folds, "folds", verbatim(["3", "5", "10"]))}
        ${label ? this.#classifier() : nothing}
      </div>
      ${label ? costs() : blend}
      <button class="primary">${t().start}</button>
    </form>`;
  }
}
