interface Tag {
  name: string;
  // biome-ignore lint/suspicious/noExplicitAny: attributes, properties and listeners share one object
  props: Record<string, any>;
  children: (Tag | string)[];
}

/** What a view returns. A string is always text, never markup. */
type View = Tag | string | number | false | null | undefined | View[];

/** Something on its way from the server. */
interface Loading<T> {
  value: T | null;
  error: Error | null;
  reload(): void;
}

type ScreenContext = import("./screen-context.js").ScreenContext;

/** Runs once when its address is opened, and gives the view that is then drawn on every change. */
type ScreenFactory = (context: ScreenContext, ...params: string[]) => () => View;
