import { html } from "lit";
import type { View } from "../ui/view.ts";
import { daters } from "./shelf.ts";
import "./train.css";
import "./workshop.ts";
import { t } from "./wording.ts";

export const view: View = {
  hash: "train",
  order: 30,
  title: () => t().title,
  render: () => html`<training-workshop></training-workshop>`,
};

void daters.list();
