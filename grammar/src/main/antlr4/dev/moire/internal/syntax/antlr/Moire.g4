// MathMap's language with Moire's additions.
//
// No decision looks more than four tokens ahead and nearly all look at one, so parsing is linear
// and needs no warming up. To that end a run of binary operators is read as a flat list, which
// TreeBuilder groups by precedence.
grammar Moire;

// Contexts makes these of names and strings.
tokens { BREAK, CONTINUE, ELIF, RETURN, TEXT }

script     : definition+ EOF ;
snippet    : function* block EOF ;
definition : filter | function ;

filter     : option* 'filter' NAME '(' (parameter (',' parameter)*)? ')' STRING? block 'end' ;
function   : 'function' NAME '(' (NAME (',' NAME)*)? ')' STRING? block 'end' ;

option     : NAME ('(' option+ ')')? ;
parameter  : option* type NAME limits? initial? STRING? ;
// "point" and "choice" are names, not keywords, so that MathMap's scripts may go on using them.
type       : 'int' | 'float' | 'bool' | 'color' | 'curve' | 'gradient' | 'image' | NAME ;
limits     : ':' number '-' number ;
initial    : '(' constant (',' constant)* ')' ;
constant   : number | STRING ;
number     : '-'? value=(INTEGER | REAL) ;

block      : expression (';' expression)* ';'? ;
sequence   : expression (';' expression)* ;

// An assignment may start wherever an operand may: its target is the operand just before the "=".
expression : operand (infix operand)* (assign=('=' | UPDATE) expression)?
           | RETURN expression
           | BREAK
           | CONTINUE
           ;
infix      : '||' | '&&' | 'xor'                       // loosest
           | '==' | '!=' | '<' | '>' | '<=' | '>='
           | '+' | '-'
           | '*' | '/' | '%'
           | '^'                                       // tightest, and groups to the right
           ;
operand    : prefix* primary subscript* ;
prefix     : '-' | '!' | NAME (':' | '::') ;
subscript  : '[' index (',' index)* ']' | '.' NAME ;
index      : sequence ('..' sequence)? ;
arguments  : '(' (argument (',' argument)*)? ')' ;
argument   : (NAME ':=')? sequence ;

primary    : (INTEGER | REAL)                                        # Literal
           | TEXT                                                    # Text
           | NAME arguments?                                         # NameOrCall
           | '(' sequence ')'                                        # Group
           | '[' sequence (',' sequence)* ']'                        # Tuple
           | 'if' sequence 'then' block (ELIF sequence 'then' block)*
             ('else' block)? 'end'                                   # If
           | 'while' sequence 'do' block 'end'                       # While
           | 'do' sequence 'while' block 'end'                       # DoWhile
           | 'for' NAME '=' sequence '..' sequence 'do' block 'end'  # For
           ;

FILTER   : 'filter' ;
FUNCTION : 'function' ;
LAMBDA   : 'lambda' ;
IF       : 'if' ;
THEN     : 'then' ;
ELSE     : 'else' ;
END      : 'end' ;
WHILE    : 'while' ;
DO       : 'do' ;
FOR      : 'for' ;
XOR      : 'xor' ;

INT      : 'int' ;
FLOAT    : 'float' ;
BOOL     : 'bool' ;
COLOR    : 'color' ;
CURVE    : 'curve' ;
GRADIENT : 'gradient' ;
IMAGE    : 'image' ;

OR            : '||' ;
AND           : '&&' ;
EQUAL         : '==' ;
UNEQUAL       : '!=' ;
LESS          : '<' ;
GREATER       : '>' ;
AT_MOST       : '<=' ;
AT_LEAST      : '>=' ;
PLUS          : '+' ;
MINUS         : '-' ;
TIMES         : '*' ;
DIVIDE        : '/' ;
REMAINDER     : '%' ;
POWER         : '^' ;
NOT           : '!' ;
ASSIGN        : '=' ;
UPDATE        : [-+*/%^] '=' ;
NAMING        : ':=' ;
DOT           : '.' ;
COLON         : ':' ;
CONVERT       : '::' ;
RANGE         : '..' ;
SEMICOLON     : ';' ;
COMMA         : ',' ;
OPEN          : '(' ;
CLOSE         : ')' ;
OPEN_BRACKET  : '[' ;
CLOSE_BRACKET : ']' ;

NAME    : [A-Za-z_] [A-Za-z0-9_]* ;
INTEGER : DIGITS ;
REAL    : (DIGITS '.' DIGITS? | '.' DIGITS) EXPONENT? | DIGITS EXPONENT ;
// "1..3" starts with the integer 1, not the real "1.": match the dots, then give them back.
BEFORE_RANGE : DIGITS '..' { _input.seek(_input.index() - 2); } -> type(INTEGER) ;

STRING          : '"' ~'"'* '"' ;
UNCLOSED_STRING : '"' ~'"'* ;
COMMENT         : '#' ~[\r\n]* -> channel(HIDDEN) ;
// Text pasted from a web page brings no-break and zero-width spaces; U+FEFF is a byte-order mark.
SPACE           : [ \t-\r\u00A0\u2000-\u200B\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF]+ -> skip ;
STRAY           : . ;

fragment DIGITS   : [0-9]+ ;
fragment EXPONENT : [eE] [+-]? DIGITS ;
