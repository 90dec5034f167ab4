package dev.mapwright.runner.oracle;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Seeded, well-typed expressions over a {@link Table}, each as a spec writes it and as DuckDB does. */
final class RandomExpressions {
    /** One expression in both languages. */
    record Pair(String ours, String sql) {}

    /**
     * For each type, forms whose holes such as {@code <long>} take expressions of that type. After {@code ~} comes
     * DuckDB's form, where the contract differs from it or names things otherwise; there {@code #1} is the first hole.
     * No form can overflow, since DuckDB's try and ours catch different things.
     */
    private static final Map<String, String> FORMS = Map.of(
            "bool", """
                    <bool> and <bool>; <bool> or <bool>; not <bool>; <bool> = <bool>; <bool> < <bool>; <bool> is true; <bool> is not false
                    <any> is null; <any> is not null; <long> < <long>; <long> = <int>; <int> >= <double>; <decimal> <= <decimal>
                    <decimal> = <int>; <string> < <string>; <string> = <string>; <string> != <string>; <date> > <date>; <date> <= <timestamp>
                    <long> between <int> and <long>; <string> not between 'a' and <string>; <int> in (1, 2, <int>); <string> in ('a', '', null)
                    <int> not in (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 255); <string> like '%a_'; <string> not like '_%'; contains(<string>, <string>)
                    starts_with(<string>, <string>); ends_with(<string>, <string>); matches(<string>, '[a-c]+') ~ regexp_matches(#1, '[a-c]+')
                    list_contains(<list>, <string>); cast(<long> as bool); <list> = <list> ~ cast(to_json(#1) as string) = cast(to_json(#2) as string)""",
            "int",
                    "year(<date>); month(<timestamp>); day(<date>); hour(<timestamp>); cast(<bool> as int); try(cast(<long> as int)) ~ try_cast(#1 as int)",
            "long", """
                    <int> + <int> ~ #1::bigint + #2; <int> - <int> ~ #1::bigint - #2; <int> * <int> ~ #1::bigint * #2; -<int> ~ -(#1::bigint)
                    <long> % 7; div(<long>, 3) ~ #1 // 3; abs(<int>) ~ abs(#1::bigint); length(<string>); strpos(<string>, <string>); size(<list>) ~ len(#1)
                    try(<long> * <long>) ~ try_cast(#1::hugeint * #2 as bigint); try(<long> % <int>) ~ #1::hugeint % nullif(#2, 0)
                    date_diff('day', <date>, <date>); <date> - <date>; epoch(<timestamp>) ~ epoch(#1)::bigint; cast(<decimal> as long) ~ #1::bigint
                    try(cast(<string> as long)) ~ try_cast(#1 as bigint); [<long>, <int>][<int>] ~ [#1, #2][#3]; cast(<int> as long) ~ #1::bigint""",
            "double", """
                    <double> + <double>; <double> * <int>; <double> - <decimal>; <long> / 4; try(<decimal> / <int>) ~ #1::double / nullif(#2, 0)
                    abs(<double>); floor(<double>); ceil(<double>); sqrt(abs(<double>)); -<double>; cast(<decimal> as double)""",
            "decimal", """
                    <decimal> + <decimal>; <decimal> - <int>; d * e; d * 0.85; -<decimal>; abs(<decimal>); round(<decimal>, 1); floor(<decimal>)
                    d % 0.07; cast(<decimal> as decimal(30,1)); cast(<int> as decimal(12,2))""",
            "string", """
                    <string> || <string>; <string> || <long> || <bool> ~ #1 || #2::string || #3::string; concat(<string>, <int>, <date>); upper(<string>); lower(<string>); trim(<string>)
                    substr(<string>, 2, 2); substr(<string>, -2); replace(<string>, 'a', <string>); lpad(<string>, 4, '*'); rpad(<string>, 2, '.')
                    md5(<string>); cast(<date> as string); cast(<timestamp> as string); cast(d as string); <list>[1]; <list>[-1]; <list>[<int>]
                    regex_replace(<string>, '[ab]', '-') ~ regexp_replace(#1, '[ab]', '-', 'g'); list_join(<list>, '+') ~ array_to_string(#1, '+')""",
            "list", """
                    split(<string>, ',') ~ string_split(#1, ','); [<string>, <string>]; [<string>]; list_sort(<list>); slice(<list>, 2, 3) ~ list_slice(#1, 2, 3)
                    words(<string>) ~ list_filter(string_split(#1, ' '), lambda w: w != ''); cast([<int>, <long>] as list<string>) ~ cast([#1, #2] as string[])""",
            "date", "date_add(<date>, 45) ~ #1 + 45; <date> - 1; cast(<timestamp> as date)",
            "timestamp", "cast(<date> as timestamp); from_epoch(<int>) ~ make_timestamp(#1::bigint * 1000000)");

    /** Forms of every type, in which {@code <same>} is that type. */
    private static final String CHOICES = """
            if(<bool>, <same>, <same>); coalesce(<same>, <same>); coalesce(<same>, <same>, <same>); nullif(<same>, <same>)
            case when <bool> then <same> end; case when <bool> then <same> when <bool> then <same> else <same> end
            case <int> when 1 then <same> when <int> then <same> else <same> end; greatest(<same>, <same>); least(<same>, <same>, <same>)""";

    private static final Map<String, String> LEAVES = Map.of(
            "bool",
            "b; true; false",
            "int",
            "i; j; 2; -1",
            "long",
            "n; 3000000000",
            "double",
            "x; 2.5e0",
            "decimal",
            "d; e; 0.5",
            "string",
            "s; t; 'a'; ''",
            "list",
            "[s, t]; ['a', 'b']",
            "date",
            "day; date '2001-02-03'",
            "timestamp",
            "time");

    private static final List<String> TYPES = List.copyOf(new TreeSet<>(FORMS.keySet()));
    private static final Pattern HOLE = Pattern.compile("(?<!list)<([a-z]+)>");

    private final Random random;

    RandomExpressions(Random random) {
        this.random = random;
    }

    Pair any(int depth) {
        return of(TYPES.get(random.nextInt(TYPES.size())), depth);
    }

    Pair of(String type, int depth) {
        if (type.equals("any")) {
            return any(depth);
        }
        if (depth > 0 && random.nextInt(25) == 0 && !type.equals("list")) {
            String named = type.equals("decimal") ? "decimal(8,2)" : type;
            return new Pair("cast(null as " + named + ")", "cast(null as " + Table.sqlType(named) + ")");
        }
        boolean isLeaf = depth == 0 || random.nextInt(6) == 0;
        String[] options = (isLeaf
                        ? LEAVES.get(type)
                        : random.nextInt(4) == 0 && !type.equals("list")
                                ? CHOICES.replace("same", type)
                                : FORMS.get(type))
                .split("; |\n", -1);
        String[] form = options[random.nextInt(options.length)].split(" ~ ", -1);
        List<Pair> holes = HOLE.matcher(form[0])
                .results()
                .map(hole -> of(hole.group(1), depth - 1))
                .toList();
        Iterator<Pair> ours = holes.iterator();
        int[] number = {0};
        String sql = form.length > 1 ? form[1] : HOLE.matcher(form[0]).replaceAll(_ -> "#" + ++number[0]);
        return new Pair(
                HOLE.matcher(form[0])
                        .replaceAll(
                                _ -> Matcher.quoteReplacement("(" + ours.next().ours() + ")")),
                Pattern.compile("#(\\d)")
                        .matcher(sql)
                        .replaceAll(hole -> Matcher.quoteReplacement("("
                                + holes.get(Integer.parseInt(hole.group(1)) - 1).sql() + ")")));
    }
}
