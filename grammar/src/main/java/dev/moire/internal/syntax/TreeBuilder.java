package dev.moire.internal.syntax;

import dev.moire.internal.syntax.Expression.Index;
import dev.moire.internal.syntax.Expression.Link;
import dev.moire.internal.syntax.antlr.MoireLexer;
import dev.moire.internal.syntax.antlr.MoireParser;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns ANTLR's parse tree into records, and groups operators by precedence on the way. */
final class TreeBuilder {
  private static final String SNIPPET_NAME = "expression";
  private static final int POWER_LEVEL = 4;
  private static final int MAX_ERRORS = 10;

  private final Source source;
  private final Set<String> assigned = new HashSet<>();
  private final List<Diagnostic> errors = new ArrayList<>();

  TreeBuilder(Source source) {
    this.source = source;
  }

  List<Declaration> script(MoireParser.ScriptContext script) throws ScriptException {
    List<Declaration> declarations = new ArrayList<>();
    for (MoireParser.DefinitionContext definition : script.definition()) {
      declarations.add(
          definition.filter() != null
              ? filter(definition.filter())
              : function(definition.function()));
    }
    return finish(declarations);
  }

  List<Declaration> snippet(MoireParser.SnippetContext snippet, Optional<Word> input)
      throws ScriptException {
    List<Declaration> declarations = new ArrayList<>();
    snippet.function().forEach(function -> declarations.add(function(function)));
    Expression body = block(snippet.block());
    List<Declaration.Parameter> parameters =
        input.stream()
            .map(
                in ->
                    new Declaration.Parameter(
                        List.of(),
                        new Word(in.span(), "image"),
                        in,
                        Optional.empty(),
                        List.of(),
                        ""))
            .toList();
    declarations.add(
        new Declaration.Filter(
            List.of(), new Word(body.span(), SNIPPET_NAME), parameters, "", body, takeAssigned()));
    return finish(declarations);
  }

  private List<Declaration> finish(List<Declaration> declarations) throws ScriptException {
    if (!errors.isEmpty()) {
      errors.sort(Comparator.comparingInt(error -> error.span().start()));
      throw new ScriptException(errors.subList(0, Math.min(errors.size(), MAX_ERRORS)));
    }
    return List.copyOf(declarations);
  }

  private Declaration filter(MoireParser.FilterContext filter) {
    return new Declaration.Filter(
        options(filter.option()),
        word(filter.NAME()),
        filter.parameter().stream().map(this::parameter).toList(),
        text(filter.STRING()),
        block(filter.block()),
        takeAssigned());
  }

  private Declaration function(MoireParser.FunctionContext function) {
    List<Word> names = function.NAME().stream().map(this::word).toList();
    return new Declaration.Function(
        names.getFirst(),
        names.subList(1, names.size()),
        text(function.STRING()),
        block(function.block()),
        takeAssigned());
  }

  private Set<String> takeAssigned() {
    Set<String> names = Set.copyOf(assigned);
    assigned.clear();
    return names;
  }

  private List<Word> options(List<MoireParser.OptionContext> options) {
    return options.stream().map(option -> word(option.NAME())).toList();
  }

  private Declaration.Parameter parameter(MoireParser.ParameterContext parameter) {
    MoireParser.InitialContext initial = parameter.initial();
    return new Declaration.Parameter(
        options(parameter.option()),
        word(parameter.type().getStart()),
        word(parameter.NAME()),
        Optional.ofNullable(parameter.limits())
            .map(l -> new Declaration.Limits(numeral(l.number(0)), numeral(l.number(1)))),
        initial == null ? List.of() : initial.constant().stream().map(this::constant).toList(),
        text(parameter.STRING()));
  }

  private Declaration.Constant constant(MoireParser.ConstantContext constant) {
    return constant.number() != null
        ? numeral(constant.number())
        : new Declaration.Text(span(constant), text(constant.STRING()));
  }

  private static Declaration.Numeral numeral(MoireParser.NumberContext number) {
    return new Declaration.Numeral(
        span(number),
        Float.parseFloat(number.getText()),
        number.value.getType() == MoireLexer.INTEGER);
  }

  private String text(@Nullable TerminalNode string) {
    return string == null ? "" : Lexing.contents(string.getSymbol());
  }

  private Expression block(MoireParser.BlockContext block) {
    return steps(block.expression());
  }

  private Expression sequence(MoireParser.SequenceContext sequence) {
    return steps(sequence.expression());
  }

  private List<Expression> sequences(List<MoireParser.SequenceContext> sequences) {
    List<Expression> built = new ArrayList<>();
    for (MoireParser.SequenceContext sequence : sequences) {
      built.add(sequence(sequence));
    }
    return List.copyOf(built);
  }

  private Expression steps(List<MoireParser.ExpressionContext> expressions) {
    List<Expression> steps = new ArrayList<>();
    for (MoireParser.ExpressionContext expression : expressions) {
      steps.add(expression(expression));
    }
    return steps.size() == 1
        ? steps.getFirst()
        : new Expression.Sequence(
            steps.getFirst().span().to(steps.getLast().span()), List.copyOf(steps));
  }

  private Expression expression(MoireParser.ExpressionContext expression) {
    List<MoireParser.OperandContext> written = expression.operand();
    if (written.isEmpty()) {
      return new Expression.Jump(
          span(expression),
          word(expression.getStart()),
          Optional.ofNullable(expression.expression()).map(this::expression));
    }
    List<Expression> operands = new ArrayList<>();
    for (MoireParser.OperandContext operand : written) {
      boolean isTarget = operands.size() == written.size() - 1 && expression.assign != null;
      operands.add(
          prefixed(
              operand,
              isTarget
                  ? assignment(operand, expression.assign, expression.expression())
                  : subscripted(operand)));
    }
    List<Token> operators = expression.infix().stream().map(ParserRuleContext::getStart).toList();
    return operators.isEmpty() ? operands.getFirst() : group(operands, operators, 0);
  }

  /** Groups operands whose operators all bind at least as tightly as the given level. */
  private Expression group(List<Expression> operands, List<Token> operators, int level) {
    if (level == POWER_LEVEL || operators.isEmpty()) {
      Expression power = operands.getLast();
      for (int i = operators.size() - 1; i >= 0; i--) {
        power = chain(operands.get(i), List.of(new Link(word(operators.get(i)), power)));
      }
      return power;
    }
    List<Expression> parts = new ArrayList<>();
    List<Word> joints = new ArrayList<>();
    int from = 0;
    for (int i = 0; i <= operators.size(); i++) {
      if (i == operators.size() || level(operators.get(i)) == level) {
        parts.add(group(operands.subList(from, i + 1), operators.subList(from, i), level + 1));
        if (i < operators.size()) {
          joints.add(word(operators.get(i)));
        }
        from = i + 1;
      }
    }
    List<Link> links =
        IntStream.range(0, joints.size())
            .mapToObj(i -> new Link(joints.get(i), parts.get(i + 1)))
            .toList();
    return links.isEmpty() ? parts.getFirst() : chain(parts.getFirst(), links);
  }

  private static Expression chain(Expression first, List<Link> links) {
    return new Expression.Chain(first.span().to(links.getLast().operand().span()), first, links);
  }

  private static int level(Token operator) {
    return switch (operator.getType()) {
      case MoireLexer.OR, MoireLexer.AND, MoireLexer.XOR -> 0;
      case MoireLexer.PLUS, MoireLexer.MINUS -> 2;
      case MoireLexer.TIMES, MoireLexer.DIVIDE, MoireLexer.REMAINDER -> 3;
      case MoireLexer.POWER -> POWER_LEVEL;
      default -> 1; // the comparisons
    };
  }

  private Expression assignment(
      MoireParser.OperandContext target, Token sign, MoireParser.ExpressionContext right) {
    Expression value = expression(right);
    List<MoireParser.SubscriptContext> subscripts = target.subscript();
    if (target.primary() instanceof MoireParser.NameOrCallContext named
        && named.arguments() == null
        && subscripts.size() <= 1) {
      Word name = word(named.NAME());
      Span span = name.span().to(span(right));
      Optional<Word> operator =
          Optional.of(sign)
              .filter(s -> s.getType() == MoireLexer.UPDATE)
              .map(s -> new Word(Lexing.span(s), s.getText().substring(0, 1)));
      assigned.add(name.text());
      return subscripts.isEmpty()
          ? new Expression.Assignment(span, name, operator, value)
          : new Expression.ElementAssignment(
              span, name, indices(subscripts.getFirst()), operator, value);
    }
    error(
        span(target),
        "only a variable or its elements can be assigned to",
        "a comparison is written ==");
    return value;
  }

  private Expression prefixed(MoireParser.OperandContext operand, Expression inner) {
    Expression result = inner;
    for (MoireParser.PrefixContext prefix : operand.prefix().reversed()) {
      Word word = word(prefix.getStart());
      Span span = word.span().to(inner.span());
      if (prefix.CONVERT() != null) {
        error(
            span(prefix),
            "'::' does not convert anything",
            "relabel with a single ':', or convert with toXY, toRA, toRGBA or toHSVA");
      }
      result =
          prefix.NAME() != null
              ? new Expression.Cast(span, word, result)
              : new Expression.Prefix(span, word, result);
    }
    return result;
  }

  private Expression subscripted(MoireParser.OperandContext operand) {
    Expression result = primary(operand.primary());
    Span start = span(operand.primary());
    for (MoireParser.SubscriptContext subscript : operand.subscript()) {
      result = new Expression.Subscript(start.to(span(subscript)), result, indices(subscript));
    }
    return result;
  }

  private List<Index> indices(MoireParser.SubscriptContext subscript) {
    if (subscript.NAME() != null) {
      return List.of(new Expression.Field(word(subscript.NAME())));
    }
    List<Index> indices = new ArrayList<>();
    for (MoireParser.IndexContext index : subscript.index()) {
      indices.add(
          index.RANGE() == null
              ? new Expression.Single(sequence(index.sequence(0)))
              : range(index));
    }
    return List.copyOf(indices);
  }

  private Index range(MoireParser.IndexContext index) {
    var range = new Expression.Range(span(index), 0, 0);
    if (!isInteger(index.sequence(0)) || !isInteger(index.sequence(1))) {
      error(
          range.span(),
          "the bounds of a range must be whole numbers written out",
          "as in v[0..2]; other indices can be listed: v[i, i + 1]");
      return range;
    }
    double first = Double.parseDouble(index.getStart().getText());
    double last = Double.parseDouble(index.getStop().getText());
    if (first > last) {
      error(
          range.span(), "this range runs backwards", "list the indices instead, as in v[2, 1, 0]");
    }
    return new Expression.Range(range.span(), first, last);
  }

  private static boolean isInteger(MoireParser.SequenceContext bound) {
    return bound.getSourceInterval().length() == 1
        && bound.getStart().getType() == MoireLexer.INTEGER;
  }

  private Expression primary(MoireParser.PrimaryContext primary) {
    Span span = span(primary);
    return switch (primary) {
      case MoireParser.LiteralContext c ->
          new Expression.Literal(span, Float.parseFloat(c.getText()));
      case MoireParser.NameOrCallContext c ->
          c.arguments() == null
              ? new Expression.Name(span, word(c.NAME()))
              : new Expression.Call(span, word(c.NAME()), arguments(c.arguments()));
      case MoireParser.TextContext c -> new Expression.Text(span, new Word(span, text(c.TEXT())));
      case MoireParser.GroupContext c -> new Expression.Group(span, sequence(c.sequence()));
      case MoireParser.TupleContext c -> new Expression.Tuple(span, sequences(c.sequence()));
      case MoireParser.IfContext c -> choice(c);
      case MoireParser.WhileContext c ->
          new Expression.While(span, sequence(c.sequence()), block(c.block()));
      case MoireParser.DoWhileContext c ->
          new Expression.DoWhile(span, sequence(c.sequence()), block(c.block()));
      case MoireParser.ForContext c -> {
        assigned.add(c.NAME().getText());
        yield new Expression.For(
            span,
            word(c.NAME()),
            sequence(c.sequence(0)),
            sequence(c.sequence(1)),
            block(c.block()));
      }
      default -> throw new IllegalStateException("no tree for " + primary.getClass());
    };
  }

  private List<Expression.Argument> arguments(MoireParser.ArgumentsContext written) {
    List<Expression.Argument> arguments = new ArrayList<>();
    for (MoireParser.ArgumentContext argument : written.argument()) {
      arguments.add(
          new Expression.Argument(
              Optional.ofNullable(argument.NAME()).map(this::word), sequence(argument.sequence())));
    }
    return List.copyOf(arguments);
  }

  private Expression choice(MoireParser.IfContext choice) {
    List<MoireParser.SequenceContext> conditions = choice.sequence();
    List<MoireParser.BlockContext> blocks = choice.block();
    Optional<Expression> rest =
        choice.ELSE() == null ? Optional.empty() : Optional.of(block(blocks.getLast()));
    for (int i = conditions.size() - 1; i >= 0; i--) {
      Span span = i == 0 ? span(choice) : span(conditions.get(i)).to(span(choice));
      rest =
          Optional.of(
              new Expression.If(span, sequence(conditions.get(i)), block(blocks.get(i)), rest));
    }
    return rest.orElseThrow();
  }

  private Word word(TerminalNode node) {
    return word(node.getSymbol());
  }

  private Word word(Token token) {
    return new Word(Lexing.span(token), token.getText());
  }

  private static Span span(ParserRuleContext context) {
    return Lexing.span(context.getStart()).to(Lexing.span(context.getStop()));
  }

  private void error(Span span, String message, String hint) {
    errors.add(Diagnostic.error(source, span, message, hint));
  }
}
