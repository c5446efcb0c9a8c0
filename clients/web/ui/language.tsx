import { useRef, useState } from "preact/hooks";
import { given, LANGUAGE, t } from "../lib/messages.tsx";
import { siteUrl } from "../lib/site.ts";
import { Button } from "./buttons.tsx";

/** Each language goes by its own name for itself. A key changes a closed menu at each step, so that choice waits for Enter or Save. */
export function LanguageChoice() {
  const [shown, setShown] = useState(LANGUAGE);
  const isStepping = useRef(false);
  function onKeyDown(event: KeyboardEvent) {
    isStepping.current = !event.altKey && !["Enter", " "].includes(event.key);
    if (event.key !== "Enter" || shown === LANGUAGE) return;
    event.preventDefault();
    choose((event.currentTarget as HTMLSelectElement).value);
  }
  return (
    <>
      <select
        class="language"
        aria-label={t("ui-language")}
        value={shown}
        onKeyDown={onKeyDown}
        onPointerDown={() => {
          isStepping.current = false;
        }}
        onChange={({ currentTarget: { value } }) => (isStepping.current ? setShown(value) : choose(value))}
      >
        {given.languages.map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      {shown !== LANGUAGE && <Button onClick={() => choose(shown)}>{t("ui-save")}</Button>}
    </>
  );
}

/** The server words the page, so the choice is a cookie, which it then renews. Without cookies, it is in the address. */
function choose(tag: string) {
  const cookie = `codebreak_language=${tag}`;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https, and newer browsers
  document.cookie = `${cookie}; Max-Age=86400; Path=${siteUrl.pathname.slice(0, -1) || "/"}; SameSite=Lax`;
  if (!document.cookie.split("; ").includes(cookie)) {
    const address = new URL(location.href);
    address.searchParams.set("lang", tag);
    history.replaceState(history.state, "", address);
  }
  location.reload();
}
