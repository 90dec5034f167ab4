package dev.mapwright.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mapwright.runtime.function.list.ListDistinct;
import dev.mapwright.runtime.function.list.ListJoin;
import dev.mapwright.runtime.function.list.ListReverse;
import dev.mapwright.runtime.function.list.ListSort;
import dev.mapwright.runtime.function.list.Lists;
import dev.mapwright.runtime.function.list.Range;
import dev.mapwright.runtime.function.list.Slice;
import dev.mapwright.runtime.function.number.DecimalAbs;
import dev.mapwright.runtime.function.number.DecimalCeil;
import dev.mapwright.runtime.function.number.DecimalFloor;
import dev.mapwright.runtime.function.number.DecimalRound;
import dev.mapwright.runtime.function.number.Numbers;
import dev.mapwright.runtime.function.printf.Printf;
import dev.mapwright.runtime.function.regex.Matches;
import dev.mapwright.runtime.function.regex.RegexExtractAll;
import dev.mapwright.runtime.function.regex.RegexSplit;
import dev.mapwright.runtime.function.string.Chr;
import dev.mapwright.runtime.function.string.Left;
import dev.mapwright.runtime.function.string.LeftPad;
import dev.mapwright.runtime.function.string.LeftTrim;
import dev.mapwright.runtime.function.string.Lower;
import dev.mapwright.runtime.function.string.Md5;
import dev.mapwright.runtime.function.string.Repeat;
import dev.mapwright.runtime.function.string.Replace;
import dev.mapwright.runtime.function.string.Reverse;
import dev.mapwright.runtime.function.string.Right;
import dev.mapwright.runtime.function.string.RightPad;
import dev.mapwright.runtime.function.string.RightTrim;
import dev.mapwright.runtime.function.string.Sha256;
import dev.mapwright.runtime.function.string.Split;
import dev.mapwright.runtime.function.string.SplitPart;
import dev.mapwright.runtime.function.string.Strings;
import dev.mapwright.runtime.function.string.Substring;
import dev.mapwright.runtime.function.string.Trim;
import dev.mapwright.runtime.function.string.Upper;
import dev.mapwright.runtime.function.time.CalendarUnit;
import dev.mapwright.runtime.function.time.DateDiff;
import dev.mapwright.runtime.function.time.DateTrunc;
import dev.mapwright.runtime.function.time.Dates;
import dev.mapwright.runtime.text.TextBuilder;
import dev.mapwright.runtime.value.BadRecordException;
import dev.mapwright.runtime.value.Decimal;
import dev.mapwright.runtime.value.FieldType;
import dev.mapwright.runtime.value.Utf8;
import dev.mapwright.runtime.value.ValueList;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Calls each function with every combination of some awkward arguments, and expects what DuckDB gives. */
class DuckDbAgreementTest {
    private static final String FAILS = "(fails)";
    private static final List<String> TEXTS = List.of("", "a", "héllo wörld 😀!", "a,b,,aab,", "abababababababababa,b");
    private static final List<String> PARTS = List.of("", "a", ",", "ab", "ö", "a,b");
    private static final List<Long> COUNTS = List.of(-30L, -9L, -2L, -1L, 0L, 1L, 2L, 9L, 30L);
    private static final List<String> LISTS = List.of("[]", "[null]", "[3,null,-1,3,300,2,-1]", "[1,2]");
    private static final List<String> TIMES = List.of(
            "0001-01-01 00:00:00",
            "1969-12-31 23:59:59.5",
            "1970-01-01 00:10:00",
            "2024-02-29 12:00:00",
            "2027-01-03 23:00:00.0015",
            "2027-01-10 01:00:01",
            "9999-12-31 23:59:59");
    private static final List<String> UNITS =
            Arrays.stream(CalendarUnit.values()).map(Enum::name).toList();
    private static final List<String> DECIMALS =
            List.of("0.000", "2.500", "-2.500", "-0.004", "1250.555", "-99999999999999999999999.995");
    private static final List<Double> DOUBLES =
            List.of(0.0, 0.5, 2.5, -3.5, 1.005, 0.285, -0.125, 1234.5678, 3e9, 1e19);

    private static Connection duckDb;

    /** One combination of arguments. */
    private record Call(List<Object> values) {
        Utf8 text(int index) {
            // A view in the middle of other text catches code that looks outside its range.
            Utf8 text = Utf8.of("a," + values.get(index) + "b,a é");
            text.set(text.array(), 2, text.end() - 6);
            return text;
        }

        long whole(int index) {
            return (Long) values.get(index);
        }

        double real(int index) {
            return (Double) values.get(index);
        }

        Decimal decimal(int index) {
            return Decimal.of((String) values.get(index));
        }

        long time(int index) {
            return Casts.toTimestamp(text(index));
        }

        int date(int index) {
            return Casts.toDate(time(index));
        }

        ValueList list(int index) {
            return Casts.toList(text(index), FieldType.LONG, new ValueList());
        }
    }

    private interface Ours {
        Object apply(Call call);
    }

    @BeforeAll
    static void connect() throws SQLException {
        duckDb = DriverManager.getConnection("jdbc:duckdb:");
    }

    @AfterAll
    static void disconnect() throws SQLException {
        duckDb.close();
    }

    private static void agree(String sql, Ours ours, List<?>... choices) {
        List<List<Object>> calls = List.of(List.of());
        for (List<?> choice : choices) {
            calls = calls.stream()
                    .flatMap(call -> choice.stream()
                            .map(value -> Stream.<Object>concat(call.stream(), Stream.of(value))
                                    .toList()))
                    .toList();
        }
        for (List<Object> call : calls) {
            String expression = sql.formatted(call.toArray());
            assertThat(ourAnswer(ours, new Call(call))).as("%s", expression).isEqualTo(theirAnswer(expression));
        }
    }

    private static String ourAnswer(Ours ours, Call call) {
        try {
            Object value = ours.apply(call);
            return value instanceof ValueList list
                    ? new TextBuilder().appendList(list).text().toString()
                    : Objects.toString(value, null);
        } catch (BadRecordException failure) {
            return FAILS;
        }
    }

    private static String theirAnswer(String expression) {
        try (Statement statement = duckDb.createStatement();
                ResultSet result = statement.executeQuery("select (" + expression + ")::varchar")) {
            result.next();
            return result.getString(1);
        } catch (SQLException failure) {
            assertThat(failure.getMessage()).doesNotContain("Parser Error", "Binder Error", "Catalog Error");
            return FAILS;
        }
    }

    @Test
    void cutting() {
        agree(
                "substr('%s', %s, %s)",
                call -> new Substring().of(call.text(0), call.whole(1), call.whole(2)), TEXTS, COUNTS, COUNTS);
        agree("substr('%s', %s)", call -> new Substring().of(call.text(0), call.whole(1)), TEXTS, COUNTS);
        agree("left('%s', %s)", call -> new Left().of(call.text(0), call.whole(1)), TEXTS, COUNTS);
        agree("right('%s', %s)", call -> new Right().of(call.text(0), call.whole(1)), TEXTS, COUNTS);
        agree("to_json(string_split('%s', '%s'))", call -> new Split().of(call.text(0), call.text(1)), TEXTS, PARTS);
        agree(
                "split_part('%s', '%s', %s)",
                call -> new SplitPart().of(call.text(0), call.text(1), call.whole(2)), TEXTS, PARTS, COUNTS);
        agree("trim('%s', '%s')", call -> new Trim().of(call.text(0), call.text(1)), TEXTS, PARTS);
        agree("ltrim('%s', '%s')", call -> new LeftTrim().of(call.text(0), call.text(1)), TEXTS, PARTS);
        agree("rtrim('%s', '%s')", call -> new RightTrim().of(call.text(0), call.text(1)), TEXTS, PARTS);
    }

    @Test
    void searching() {
        agree("length('%s')", call -> Strings.length(call.text(0)), TEXTS);
        agree("strpos('%s', '%s')", call -> Strings.strpos(call.text(0), call.text(1)), TEXTS, PARTS);
        agree("contains('%s', '%s')", call -> Strings.contains(call.text(0), call.text(1)), TEXTS, PARTS);
        agree("starts_with('%s', '%s')", call -> Strings.startsWith(call.text(0), call.text(1)), TEXTS, PARTS);
        agree("ends_with('%s', '%s')", call -> Strings.endsWith(call.text(0), call.text(1)), TEXTS, PARTS);
    }

    @Test
    void building() {
        List<String> letters = List.of("ßŉǆǅıſᾳİΣẞȺⱥ𐐀", "@AZ[`az{ Mixed ÉcOLE and ASCII after it");
        agree("upper('%s')", call -> new Upper().of(call.text(0)), letters);
        agree("lower('%s')", call -> new Lower().of(call.text(0)), letters);
        agree(
                "replace('%s', '%s', '%s')",
                call -> new Replace().of(call.text(0), call.text(1), call.text(2)), TEXTS, PARTS, List.of("", "aé"));
        agree(
                "lpad('%s', %s, '%s')",
                call -> new LeftPad().of(call.text(0), call.whole(1), call.text(2)), TEXTS, COUNTS, List.of("", "xöy"));
        agree(
                "rpad('%s', %s, '%s')",
                call -> new RightPad().of(call.text(0), call.whole(1), call.text(2)),
                TEXTS,
                COUNTS,
                List.of("", "xöy"));
        agree("repeat('%s', %s)", call -> new Repeat().of(call.text(0), call.whole(1)), TEXTS, COUNTS);
        agree("reverse('%s')", call -> new Reverse().of(call.text(0)), TEXTS);
        agree("chr(%s)", call -> new Chr().of(call.whole(0)), List.of(65L, 233L, 0x1F600L, 0xD800L, 0x110000L));
        agree("md5('%s')", call -> new Md5().of(call.text(0)), TEXTS);
        agree("sha256('%s')", call -> new Sha256().of(call.text(0)), TEXTS);
    }

    @Test
    void regexes() {
        List<String> regexes = List.of("(a)|b", "(,+)", "l(.)", "(\\w+),");
        agree("regexp_matches('%s', '%s')", call -> new Matches().of(call.text(0), call.text(1)), TEXTS, regexes);
        agree(
                "to_json(regexp_extract_all('%s', '%s', 1))",
                call -> new RegexExtractAll().of(call.text(0), call.text(1), 1), TEXTS, regexes);
        agree(
                "to_json(string_split_regex('%s', '%s'))",
                call -> new RegexSplit().of(call.text(0), call.text(1)), TEXTS, List.of("", "a", ",+", "l*"));
    }

    @Test
    void lists() {
        agree(
                "to_json(list_slice(%s::long[], %s, %s))",
                call -> new Slice().of(call.list(0), call.whole(1), call.whole(2)), LISTS, COUNTS, COUNTS);
        agree("to_json(list_sort(%s::long[]))", call -> new ListSort().of(call.list(0)), LISTS);
        agree("to_json(list_reverse(%s::long[]))", call -> new ListReverse().of(call.list(0)), LISTS);
        agree(
                "to_json(list_sort(list_distinct(%s::long[])))",
                call -> new ListSort().of(new ListDistinct().of(call.list(0))), LISTS);
        agree("array_to_string(%s::long[], '%s')", call -> new ListJoin().of(call.list(0), call.text(1)), LISTS, PARTS);
        agree(
                "list_contains(%s::long[], %s)",
                call -> Lists.contains(call.list(0), new ValueList().addLong(call.whole(1))), LISTS, COUNTS);
        agree("to_json(generate_series(%s, %s))", call -> new Range().of(call.whole(0), call.whole(1)), COUNTS, COUNTS);
    }

    @Test
    void numbers() {
        List<Long> digits = List.of(-30L, -2L, -1L, 0L, 2L, 9L);
        agree("%s // %s", call -> Numbers.div(call.whole(0), call.whole(1)), COUNTS, COUNTS);
        agree(
                "round(%s::long, %s)",
                call -> Numbers.round(call.whole(0), call.whole(1)), List.of(0L, 1250L, -1250L, 49L), digits);
        agree(
                "round(%s::decimal(38,3), %s)",
                call -> new DecimalRound().of(call.decimal(0), call.whole(1)), DECIMALS, digits);
        agree("floor(%s::decimal(38,3))", call -> new DecimalFloor().of(call.decimal(0)), DECIMALS);
        agree("ceil(%s::decimal(38,3))", call -> new DecimalCeil().of(call.decimal(0)), DECIMALS);
        agree("abs(%s::decimal(38,3))", call -> new DecimalAbs().of(call.decimal(0)), DECIMALS);
    }

    @Test
    void casts() {
        agree("'%s'::double::int", call -> Casts.toInt(call.real(0)), DOUBLES);
        agree("'%s'::double::long", call -> Casts.toLong(call.real(0)), DOUBLES);
        agree("'%s'::double::decimal(6,2)", call -> Casts.toDecimal(call.real(0), 6, 2, new Decimal()), DOUBLES);
        agree("(%s)::long", call -> Casts.toLong(call.decimal(0)), DECIMALS);
        agree(
                "(%s)::decimal(30,%s)",
                call -> Casts.toDecimal(call.decimal(0), 30, (int) call.whole(1), new Decimal()),
                DECIMALS,
                List.of(0L, 2L, 5L, 27L));
        agree("(%s)::decimal(3,2)", call -> Casts.toDecimal(call.whole(0), 3, 2, new Decimal()), COUNTS);
    }

    @Test
    void times() {
        agree(
                "date_diff('%s', timestamp '%s', timestamp '%s')",
                call -> new DateDiff().of(call.text(0), call.time(1), call.time(2)), UNITS, TIMES, TIMES);
        agree(
                "date_diff('%s', timestamp '%s'::date, date '2027-01-04')",
                call -> new DateDiff().of(call.text(0), call.date(1), 20_822), UNITS, TIMES);
        agree(
                "epoch_us(date_trunc('%s', timestamp '%s'))",
                call -> new DateTrunc().of(call.text(0), call.time(1)), UNITS, TIMES);
        agree("floor(epoch(timestamp '%s'))::long", call -> Dates.epoch(call.time(0)), TIMES);
        agree(
                "strftime(timestamp '%s', '%%-m %%-d %%u %%-H %%-M %%-S')",
                call -> {
                    long time = call.time(0);
                    return "%d %d %d %d %d %d"
                            .formatted(
                                    Dates.month(time),
                                    Dates.day(time),
                                    Dates.dayOfWeek(time),
                                    Dates.hour(time),
                                    Dates.minute(time),
                                    Dates.second(time));
                },
                TIMES);
    }

    @Test
    void formats() {
        agree(
                "printf('%s', %s::long)",
                call -> new Printf().of(call.text(0), new Arguments().addLong(call.whole(1))),
                List.of("%d%%", "<%6d>", "%-6d|", "%+06d", "% d", "%,d", "%,12d", "%.3d", "%x", "%04X", "%o"),
                List.of(0L, -42L, 255L, 123_456L, -1_234_567L));
        agree(
                "printf('%s', '%s'::double)",
                call -> new Printf().of(call.text(0), new Arguments().addDouble(call.real(1))),
                List.of("%f", "%.0f", "%010.2f", "%e", "%.2E", "%g", "%.3g"),
                List.of(0.0, 7.0, -1234.5678, 0.000012, 1e20, 999.9999));
        agree(
                "printf('%s', '%s')",
                call -> new Printf().of(call.text(0), new Arguments().addString(call.text(1))),
                List.of("%s", "%20s|", "%-4.2s|", "%1$s%1$s"),
                TEXTS);
    }
}
