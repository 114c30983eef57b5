package dev.moire.internal.gui.window;

import dev.moire.internal.check.Upgrader;
import dev.moire.internal.dialect.Dialect;
import dev.moire.internal.gui.files.EditorContext;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.fxmisc.richtext.CodeArea;

/** Rewrites the script on show from an older MathMap's language, as one step of undo. */
record UpgradeMenu(EditorContext context, Supplier<CodeArea> code) {
  Menu menu() {
    var menu = new Menu("Up_grade script from MathMap");
    for (Dialect dialect : Dialect.values()) {
      var item = new MenuItem(title(dialect));
      item.setId("upgrade-" + dialect.name());
      item.setOnAction(_ -> upgrade(dialect));
      menu.getItems().add(item);
    }
    return menu;
  }

  private static String title(Dialect dialect) {
    return switch (dialect) {
      case V0_13 -> "0.13 or earlier: an expression in degrees";
      case V0_14 -> "0.14: an expression in radians";
      case V1_2 -> "1.1 or 1.2: a filter in pixels";
      case V1_3 -> "1.3: a dotted name or a leftover 'unit'";
    };
  }

  private void upgrade(Dialect dialect) {
    var old = new Source(context.model().selected().get().title(), code.get().getText());
    try {
      Upgrader.Upgraded upgraded =
          Upgrader.upgrade(old, Optional.of(dialect), context.library().catalogue());
      boolean changed = !upgraded.source().equals(old);
      if (changed) {
        code.get().replaceText(upgraded.source().text());
      }
      context
          .notice()
          .set(
              upgraded.warnings().stream()
                  .map(Diagnostic::message)
                  .findFirst()
                  .orElse(changed ? "Upgraded the script" : "The script needs no change"));
    } catch (ScriptException refusal) {
      context
          .dialogs()
          .error(
              "The script has errors as one of MathMap " + dialect.version(),
              String.valueOf(refusal.getMessage()));
    }
  }
}
