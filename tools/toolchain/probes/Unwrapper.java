import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.tools.*;

/**
 * Reads a Java source, and prints it with its integer arithmetic turned into calls of Unwrapped.
 * The compiler itself parses it, since only the types tell a sum from a concatenation.
 */
public class Unwrapper extends TreePathScanner<Void, Void> {
  /** Replaces a range of the source, which may be empty, with a text. */
  private static class Splice {
    long begin;
    long end;
    String text;
  }

  private static final Map<String, String> FUNCTIONS =
      Map.of("PLUS", "add", "MINUS", "subtract", "MULTIPLY", "multiply", "LEFT_SHIFT", "shift");

  private final Trees trees;
  private final CompilationUnitTree unit;
  private final String source;
  private final List<Splice> splices = new ArrayList<>();

  private Unwrapper(Trees trees, CompilationUnitTree unit, String source) {
    this.trees = trees;
    this.unit = unit;
    this.source = source;
  }

  public static void main(String[] arguments) throws IOException {
    String source = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoresErrors) {
            return source;
          }

          @Override
          public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
          }
        };
    JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
        null, null, null, List.of("-proc:none"), null, List.of(file));
    CompilationUnitTree unit = task.parse().iterator().next();
    task.analyze();
    Unwrapper unwrapper = new Unwrapper(Trees.instance(task), unit, source);
    unwrapper.scan(unit, null);
    System.out.write(unwrapper.spliced().getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }

  @Override
  public Void visitBinary(BinaryTree node, Void unused) {
    String function = functionFor(node);
    if (function == null || isConstant(node))
      return super.visitBinary(node, null);
    call(node, "", function, node.getLeftOperand(), node.getRightOperand());
    return null;
  }

  @Override
  public Void visitCompoundAssignment(CompoundAssignmentTree node, Void unused) {
    String function = functionFor(node);
    String variable = source.substring((int) start(node), (int) end(node.getVariable()));
    // The variable is about to be written twice, so it must have no side effect.
    if (function == null || width(node.getExpression()) == 0
        || variable.matches("(?s).*(\\+\\+|--|=|\\w\\s*\\(|\n).*"))
      return super.visitCompoundAssignment(node, null);
    call(node, variable + " = ", function, node.getVariable(), node.getExpression());
    return null;
  }

  @Override
  public Void visitTypeCast(TypeCastTree node, Void unused) {
    if (width(node) != 32 || width(node.getExpression()) != 64 || isConstant(node))
      return super.visitTypeCast(node, null);
    splice(start(node), start(node.getExpression()), "Unwrapped.toInt(");
    scan(node.getExpression(), null);
    close(node);
    return null;
  }

  /** The library's methods that wrap, such as IntStream.sum, go through Unwrapped too. */
  @Override
  public Void visitMethodInvocation(MethodInvocationTree node, Void unused) {
    if (node.getMethodSelect() instanceof MemberSelectTree && node.getArguments().isEmpty()) {
      MemberSelectTree method = (MemberSelectTree) node.getMethodSelect();
      String name = type(method.getExpression()) + "." + method.getIdentifier();
      if (name.matches("java.*\\.((Int|Long)Stream.sum|(Long|BigInteger).(int|long)Value)")) {
        splice(start(node), start(node), "Unwrapped." + method.getIdentifier() + "(");
        scan(method.getExpression(), null);
        splice(end(method.getExpression()), end(node), "");
        close(node);
        return null;
      }
    }
    return super.visitMethodInvocation(node, null);
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree node, Void unused) {
    if (!node.toString().matches("(Integer|Long)::sum"))
      return super.visitMemberReference(node, null);
    String function = width(node.getQualifierExpression()) == 32 ? "addInts" : "add";
    splice(start(node), end(node), "(a$, b$) -> Unwrapped." + function + "(a$, b$");
    close(node);
    return null;
  }

  private String functionFor(ExpressionTree node) {
    String function = FUNCTIONS.get(node.getKind().name().replace("_ASSIGNMENT", ""));
    if (function == null || width(node) < 32)
      return null;
    return width(node) == 32 ? function + "Ints" : function;
  }

  private void call(Tree whole, String before, String function, Tree left, Tree right) {
    splice(start(whole), start(whole), before + "Unwrapped." + function + "(");
    scan(left, null);
    splice(end(left), start(right), ", ");
    scan(right, null);
    close(whole);
  }

  /** Every function of Unwrapped takes the line last. */
  private void close(Tree call) {
    splice(end(call), end(call), ", " + unit.getLineMap().getLineNumber(start(call)) + ")");
  }

  /** Constants are left alone, since they may stand where a call may not, as after `case`. */
  private boolean isConstant(Tree node) {
    if (node instanceof LiteralTree)
      return true;
    if (node instanceof ParenthesizedTree)
      return isConstant(((ParenthesizedTree) node).getExpression());
    if (node instanceof TypeCastTree)
      return isConstant(((TypeCastTree) node).getExpression());
    if (node instanceof UnaryTree)
      return isConstant(((UnaryTree) node).getExpression());
    if (node instanceof BinaryTree)
      return isConstant(((BinaryTree) node).getLeftOperand())
          && isConstant(((BinaryTree) node).getRightOperand());
    Object named = trees.getElement(new TreePath(getCurrentPath(), node));
    return named instanceof VariableElement && ((VariableElement) named).getConstantValue() != null;
  }

  private String type(Tree node) {
    TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), node));
    return String.valueOf(type);
  }

  /** The bits of a node's type: 16 for any type narrower than int, and 0 for a non-integer. */
  private int width(Tree node) {
    String type = type(node).replace("java.lang.", "").toLowerCase(Locale.ROOT);
    if (type.equals("long"))
      return 64;
    if (type.matches("int|integer"))
      return 32;
    return type.matches("short|byte|char|character") ? 16 : 0;
  }

  private long start(Tree node) {
    return trees.getSourcePositions().getStartPosition(unit, node);
  }

  private long end(Tree node) {
    return trees.getSourcePositions().getEndPosition(unit, node);
  }

  private void splice(long begin, long end, String text) {
    Splice splice = new Splice();
    splice.begin = begin;
    splice.end = end;
    splice.text = text;
    splices.add(splice);
  }

  private String spliced() {
    // The sort is stable, so calls that start or end together stay nested as they were made.
    splices.sort(Comparator.comparingLong(splice -> splice.begin));
    StringBuilder text = new StringBuilder();
    int copied = 0;
    for (Splice splice : splices) {
      text.append(source, copied, (int) splice.begin).append(splice.text);
      copied = (int) splice.end;
    }
    return text.append(source.substring(copied)).toString();
  }
}
