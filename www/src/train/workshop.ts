import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Columns } from "../engine/index.ts";
import { PageElement } from "../ui/element.ts";
import { filePicker } from "../ui/file-drop.ts";
import { Job } from "../ui/job.ts";
import "./design.ts";
import type { Task } from "./design.ts";
import { labelAll } from "./labelling.ts";
import { type Audited, overview } from "./overview.ts";
import { classifiers, daters, type Shelf } from "./shelf.ts";
import { t } from "./wording.ts";

function kept(shelf: Shelf, heading: string) {
  const item = (name: string) =>
    html`<li>${name} <button class="quiet" @click=${() => shelf.discard(name)}>${t().discard}</button></li>`;
  const names = shelf.names.value;
  return names.length > 0 ? html`<h3>${heading}</h3><ul>${names.map(item)}</ul>` : nothing;
}

/** From a corpus's files to a model of it, and the model's honest error. */
@customElement("training-workshop")
export class TrainingWorkshop extends PageElement {
  #files: File[] = [];
  #columns: Columns = {};
  #training?: Job<() => unknown>;
  readonly #reading = new Job(this, async (engine, call): Promise<Audited> => {
    const corpus = await engine.readAll(this.#files, this.#columns, call);
    return { ...corpus, audit: await engine.run("auditCorpus", [corpus.documents], call) };
  });

  constructor() {
    super();
    daters.names.watch(this);
    classifiers.names.watch(this);
    void classifiers.list();
  }

  #read(files: File[], columns: Columns): void {
    [this.#files, this.#columns] = [files, columns];
    this.#start(undefined);
    void this.#reading.start();
  }

  #start(task: Task | undefined): void {
    this.#training?.cancel();
    this.#training = task && new Job(this, task);
    void this.#training?.start();
  }

  #settings(corpus: Audited) {
    const apply = (load: () => Promise<Uint8Array>) =>
      this.#start(async (engine, call) => labelAll(engine, call, await load(), corpus.documents));
    const applyFile = ([file]: File[]) =>
      file && apply(async () => new Uint8Array(await file.arrayBuffer()));
    const applyKept = (name: string) =>
      html`<button @click=${() => apply(() => classifiers.load(name))}>${t().applyKept(name)}</button>`;
    const start = ({ detail }: CustomEvent<Task>) => this.#start(detail);
    return html`<h3>${t().train}</h3>
      ${keyed(corpus, html`<training-design .corpus=${corpus} @task=${start}></training-design>`)}
      <p class="actions">
        ${filePicker(t().apply, applyFile, { accept: ".fechador" })}
        ${classifiers.names.value.map(applyKept)}
      </p>`;
  }

  override render() {
    const corpus = (read: Audited) => html`
      ${overview(read, (columns) => this.#read(this.#files, columns))}
      ${read.documents.length > 0 ? this.#settings(read) : nothing}`;
    return html`
      <div class="columns screen-only">
        <div>
          <h2>${t().heading}</h2>
          <p class="lede">${t().lede}</p>
          ${kept(daters, t().keptDaters)}
          ${kept(classifiers, t().keptClassifiers)}
        </div>
        <file-drop heading=${t().drop} hint=${t().formats} @files=${(event: CustomEvent<File[]>) => this.#read(event.detail, {})}></file-drop>
      </div>
      ${this.#reading.render(corpus)}
      ${keyed(
        this.#training,
        this.#training?.render((draw) => draw()),
      )}
    `;
  }
}
