// A Python editor. Its colours are in site.css, so they follow light and dark.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/**
 * @param {HTMLElement} parent
 * @param {string} label
 * @param {() => void} onChange
 * @param {() => void} onRun
 */
export function createEditor(parent, label, onChange, onRun) {
  const extensions = [
    lineNumbers(),
    lintGutter(),
    highlightActiveLineGutter(),
    history(),
    python(),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    keymap.of([
      { key: "Mod-Enter", run: () => (onRun(), true) },
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    EditorView.contentAttributes.of({ "aria-label": label }),
    EditorView.updateListener.of((update) => update.docChanged && onChange()),
  ];
  const view = new EditorView({ parent, extensions });

  return {
    text: () => view.state.doc.toString(),

    /**
     * It is no change, and Undo does not lead back to another draft.
     * @param {string} doc
     */
    show: (doc) => view.setState(EditorState.create({ doc, extensions })),

    /** @param {[number, string][]} marks lines, each with what to say there */
    mark(marks) {
      const { doc } = view.state;
      const diagnostics = marks
        .filter(([number]) => number >= 1 && number <= doc.lines)
        .map(([number, message]) => {
          const { text, to } = doc.line(number);
          const from = to - text.trimStart().length;
          return { from, to, message, severity: /** @type {const} */ ("warning") };
        });
      view.dispatch(setDiagnostics(view.state, diagnostics));
      if (!diagnostics.length) return;
      // Only the editor scrolls, since the page is showing the result.
      const { scrollDOM } = view;
      scrollDOM.scrollTop = view.lineBlockAt(diagnostics[0].from).top - scrollDOM.clientHeight / 2;
    },
  };
}
