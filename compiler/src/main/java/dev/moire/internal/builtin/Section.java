package dev.moire.internal.builtin;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects the declarations under one heading of the manual. */
final class Section {
  private enum Origin {
    MATHMAP,
    MOIRE,
    /** Added after a release. */
    LATER
  }

  private final String heading;
  private final List<Overload> overloads;

  Section(String heading, List<Overload> overloads) {
    this.heading = heading;
    this.overloads = overloads;
  }

  /** Declares overloads that MathMap has, one for each {@link Signature} between semicolons. */
  Declared define(String signatures, String doc, Meaning.Expansion meaning) {
    return declare(signatures, doc, meaning, Origin.MATHMAP);
  }

  /** Declares an overload of MathMap's that the lowering expands. */
  void special(String signature, String doc, Meaning.Special meaning) {
    declare(signature, doc, meaning, Origin.MATHMAP);
  }

  /** Declares overloads that MathMap lacks and that every release of Moire has. */
  void addition(String signatures, String doc, Meaning.Expansion meaning) {
    declare(signatures, doc, meaning, Origin.MOIRE);
  }

  /** Declares a new name, which must not hide a filter or function that a user already has. */
  void newcomer(String signatures, String doc, Meaning meaning) {
    declare(signatures, doc, meaning, Origin.LATER);
  }

  /** The same for plain arithmetic. */
  void newcomer(String signatures, String doc, Meaning.Expansion meaning) {
    declare(signatures, doc, meaning, Origin.LATER);
  }

  private Declared declare(String signatures, String doc, Meaning meaning, Origin origin) {
    var declared = new Declared(doc, meaning);
    declared.add(signatures, origin);
    return declared;
  }

  /** What the overloads of one declaration share. */
  final class Declared {
    private final String doc;
    private final Meaning meaning;

    private Declared(String doc, Meaning meaning) {
      this.doc = doc;
      this.meaning = meaning;
    }

    /** Gives the same meaning to operands that MathMap refuses. */
    void extend(String signatures) {
      add(signatures, Origin.MOIRE);
    }

    private void add(String signatures, Origin origin) {
      for (String signature : signatures.split(";", -1)) {
        overloads.add(new Form(signature.trim(), origin));
      }
    }

    private final class Form implements Overload {
      private final String text;
      private final Origin origin;

      // Read on first use, since a script needs few of them. Threads may race to the same result.
      private @Nullable Signature parsed;

      private Form(String text, Origin origin) {
        this.text = text;
        this.origin = origin;
      }

      @Override
      public String name() {
        return Signature.nameIn(text);
      }

      @Override
      public String signature() {
        return text;
      }

      @Override
      public String doc() {
        return doc;
      }

      @Override
      public String section() {
        return heading;
      }

      @Override
      public boolean isAddition() {
        return origin != Origin.MATHMAP;
      }

      @Override
      public boolean yieldsToLibrary() {
        return origin == Origin.LATER;
      }

      @Override
      public Optional<Type> resultFor(List<Type> arguments) {
        Signature signature = parsed;
        if (signature == null) {
          signature = new Signature(text);
          parsed = signature;
        }
        return signature.resultFor(arguments);
      }

      @Override
      public Meaning meaning() {
        return meaning;
      }

      @Override
      public String toString() {
        return text;
      }
    }
  }
}
