// The language and the theme, which follow the system until the person chooses.

import { button, iconButton } from "./dom.js";
import { language, say } from "./words.js";

export function applyPreferences() {
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
}

export function preferences() {
  const [other, name] = language === "fr" ? ["en", "English"] : ["fr", "Français"];
  const translate = () => {
    localStorage.setItem("language", other);
    location.reload();
  };
  const invert = () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    localStorage.setItem("theme", (localStorage.getItem("theme") ?? system) === "dark" ? "light" : "dark");
    applyPreferences();
  };
  return [
    button(name, translate, { class: "button quiet", lang: other }),
    iconButton("theme", say.theme, { onclick: invert }),
  ];
}
