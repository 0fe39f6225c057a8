// Saving a trained model, as a file or in the browser.

import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { saveFile } from "../ui/download.ts";
import { PageElement } from "../ui/element.ts";
import { chooseModel, offerModel } from "../ui/model.ts";
import { classifiers, daters } from "./shelf.ts";
import { t } from "./wording.ts";

@customElement("model-keeping")
export class ModelKeeping extends PageElement {
  @property({ attribute: false }) file = new Uint8Array();
  /** Whether it is a dating model, which the other views can use. */
  @property({ type: Boolean }) dates = false;
  @state() private name = "corpus";
  @state() private outcome?: "kept" | "taken" | "notKept";

  async #keep(): Promise<void> {
    const shelf = this.dates ? daters : classifiers;
    this.outcome = shelf.names.value.includes(this.name)
      ? "taken"
      : await shelf.keep(this.name, this.file).then(
          () => "kept" as const,
          () => "notKept" as const,
        );
  }

  #use(): void {
    const { name, file } = this;
    const model = { name, load: async () => file };
    offerModel(model);
    void chooseModel(model);
    location.hash = "";
  }

  override render() {
    const rename = ({ target }: Event) => {
      this.name = (target as HTMLInputElement).value.trim() || "corpus";
    };
    const save = () => saveFile(`${this.name}.fechador`, this.file, "application/octet-stream");
    const kept = this.outcome === "kept";
    return html`
      <h3>${t().yourModel}</h3>
      <p class="muted">${t().holdsCounts}</p>
      <div class="actions">
        <label class="field">${t().name}<input value="corpus" @input=${rename} /></label>
        <button class="primary" @click=${save}>${t().saveFile}</button>
        <button @click=${this.#keep}>${t().keep}</button>
        ${this.dates ? html`<button @click=${this.#use}>${t().use}</button>` : nothing}
      </div>
      ${this.outcome && html`<p class="note ${kept ? "" : "failure"}" role=${kept ? "status" : "alert"}>${t()[this.outcome]}</p>`}
    `;
  }
}
