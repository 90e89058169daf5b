package fourghosts.server.language.tree;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.IfNode;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.LoopNode;
import com.oracle.js.parser.ir.Node;
import com.oracle.js.parser.ir.PropertyNode;
import com.oracle.js.parser.ir.Scope;
import com.oracle.js.parser.ir.SwitchNode;
import com.oracle.js.parser.ir.TernaryNode;
import com.oracle.js.parser.ir.UnaryNode;
import com.oracle.js.parser.ir.VarNode;
import com.oracle.js.parser.ir.visitor.NodeVisitor;
import fourghosts.lessons.script.CodeShape;
import fourghosts.lessons.script.CodeShape.Feature;
import fourghosts.server.language.finding.Vocabulary;
import fourghosts.server.language.source.Code;
import fourghosts.server.language.source.Separated;
import fourghosts.server.language.source.Token;
import fourghosts.server.language.source.Token.Role;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers an {@link Outline}. */
final class TreeWalk extends NodeVisitor<LexicalContext> {
    static final String FREE_COMMAND = "pac_game";

    private final Code code;
    private final Separated separated;
    private final Vocabulary vocabulary;
    private final Map<String, Integer> declared = new LinkedHashMap<>();

    /** The items of a for-of loop and a function's own name are in scope with no node to say so. */
    private final Map<String, Integer> firstUses = new LinkedHashMap<>();

    private final Set<String> assigned = new LinkedHashSet<>();
    private final Set<String> variables = new HashSet<>();
    private final Set<String> read = new HashSet<>();
    private final Set<Feature> features = EnumSet.noneOf(Feature.class);
    private final CallGraph functions = new CallGraph();
    private int commands;
    private int loopDepth;

    TreeWalk(Code code, Separated separated, Vocabulary vocabulary) {
        super(new LexicalContext());
        this.code = code;
        this.separated = separated;
        this.vocabulary = vocabulary;
    }

    Outline outline() {
        if (!Collections.disjoint(variables, read)) {
            features.add(Feature.VARIABLE);
        }
        features.addAll(functions.features());
        firstUses.forEach(declared::putIfAbsent);
        Set<String> names = new HashSet<>(read);
        names.addAll(declared.keySet());
        names.addAll(assigned);
        return new Outline(new CodeShape(commands, StatementCount.of(code), names, features), declared, assigned, read);
    }

    @Override
    public boolean enterVarNode(VarNode node) {
        String name = declare(node.getName());
        if (!(node.getInit() instanceof FunctionNode)
                && !isAmongParameters()
                && typed(node.getName()).parent().role() != Role.HEADER) {
            variables.add(name);
        }
        visitValue(name, node.getInit());
        return false;
    }

    @Override
    public boolean enterBinaryNode(BinaryNode node) {
        if (node.isTokenType(TokenType.AND) || node.isTokenType(TokenType.OR)) {
            features.add(Feature.LOGIC);
        }
        if (!node.isTokenType(TokenType.ASSIGN) || !(node.getLhs() instanceof IdentNode target)) {
            return true;
        }
        if (!isInScope(target.getName())) {
            assigned.add(target.getName());
            if (!(node.getRhs() instanceof FunctionNode)) {
                variables.add(target.getName());
            }
        }
        visitValue(target.getName(), node.getRhs());
        return false;
    }

    @Override
    public boolean enterForNode(ForNode node) {
        if (node.isForInOrOf() && node.getInit() instanceof IdentNode item && !isInScope(item.getName())) {
            assigned.add(item.getName());
        }
        return enterDefault(node);
    }

    @Override
    public boolean enterPropertyNode(PropertyNode node) {
        if (node.isComputed()) {
            return true;
        }
        Stream.of(node.getValue(), node.getGetter(), node.getSetter())
                .forEach(value -> visitValue("." + node.getKeyName(), value));
        return false;
    }

    private void visitValue(String name, @Nullable Expression value) {
        if (value instanceof FunctionNode) {
            functions.nameNext(name);
        }
        if (value != null) {
            value.accept(this);
        }
    }

    @Override
    public boolean enterFunctionNode(FunctionNode node) {
        if (!node.isProgram()) {
            node.getParameters().forEach(this::declare);
            functions.enter(node.getNumOfParams() > 0);
        }
        return true;
    }

    @Override
    public Node leaveFunctionNode(FunctionNode node) {
        if (!node.isProgram()) {
            functions.leave();
        }
        return node;
    }

    @Override
    public boolean enterIdentNode(IdentNode node) {
        if (!node.isInternal() && !node.isThis() && !node.isSuper()) {
            read.add(node.getName());
            if (!firstUses.containsKey(node.getName()) && isInScope(node.getName())) {
                firstUses.put(node.getName(), separated.typedOffset(node.getStart()));
            }
            functions.mention(node.getName());
        }
        return false;
    }

    @Override
    public boolean enterAccessNode(AccessNode node) {
        functions.mention("." + node.getProperty());
        return true;
    }

    @Override
    public boolean enterCallNode(CallNode node) {
        if (node.getFunction() instanceof IdentNode callee) {
            String name = callee.getName();
            functions.call(name);
            if (vocabulary.isCommand(name) && !name.equals(FREE_COMMAND) && !isInScope(name)) {
                commands++;
            }
        }
        return true;
    }

    @Override
    protected boolean enterDefault(Node node) {
        if (node instanceof LoopNode) {
            features.add(Feature.LOOP);
            features.add(node instanceof ForNode ? Feature.FOR_LOOP : Feature.WHILE_LOOP);
            if (++loopDepth > 1) {
                features.add(Feature.NESTED_LOOP);
            }
        } else if (node instanceof IfNode
                || node instanceof SwitchNode
                || (node instanceof TernaryNode && !isAmongParameters())) {
            features.add(Feature.CONDITION);
        } else if (node instanceof LiteralNode.ArrayLiteralNode) {
            features.add(Feature.LIST);
        } else if (node instanceof UnaryNode && node.isTokenType(TokenType.NOT)) {
            features.add(Feature.LOGIC);
        }
        return true;
    }

    /** The parser rewrites a parameter with a default as a variable and a conditional. */
    private boolean isAmongParameters() {
        return lc.getCurrentScope().isFunctionParameterScope();
    }

    @Override
    protected Node leaveDefault(Node node) {
        if (node instanceof LoopNode) {
            loopDepth--;
        }
        return node;
    }

    private String declare(IdentNode name) {
        if (!name.isInternal()) {
            declared.merge(name.getName(), separated.typedOffset(name.getStart()), Math::min);
        }
        return name.getName();
    }

    private Token typed(Node node) {
        return code.at(separated.typedOffset(node.getStart()));
    }

    private boolean isInScope(String name) {
        for (Scope scope = lc.getCurrentScope(); scope != null; scope = scope.getParent()) {
            if (scope.hasSymbol(name)) {
                return true;
            }
        }
        return false;
    }
}
