package dev.mapwright.dsl.language;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What SQL dialects, Pig, Hive and Spark call our functions and types, so that a hint can lead to ours. */
public final class OtherNames {
    private static final Map<String, String> FUNCTIONS = pairs("""
            coalesce: nvl ifnull isnull
            words: tokenize sentences
            if: iif iff ifelse
            length: len char_length character_length strlen
            lower: lcase tolower lowercase tolowercase
            upper: ucase toupper uppercase touppercase
            trim: strip btrim
            substr: substring mid
            strpos: instr locate position indexof index_of
            split: strsplit string_split str_split
            matches: regexp_matches regexp_like rlike regexp regex_match match
            regex_extract: regexp_extract regexp_substr
            regex_extract_all: regexp_extract_all
            regex_replace: regexp_replace
            regex_split: regexp_split_to_array string_split_regex
            format: printf format_string sprintf
            json_get: get_json_object json_extract json_extract_string json_value
            sha256: sha2
            size: cardinality array_length array_size
            list_join: array_join concat_ws array_to_string join
            list_contains: array_contains
            list_sort: sort_array array_sort sort
            list_distinct: array_distinct
            slice: list_slice array_slice
            range: sequence generate_series
            ceil: ceiling
            pow: power
            ln: log
            parse_date: to_date str_to_date
            parse_timestamp: to_timestamp strptime
            format_time: date_format strftime to_char
            date_diff: datediff timestampdiff
            date_add: dateadd adddate
            epoch: unix_timestamp to_unixtime
            from_epoch: from_unixtime
            day: dayofmonth
            avg: mean average
            count: approx_count_distinct count_distinct ndv
            min_by: arg_min argmin
            max_by: arg_max argmax
            stddev: stddev_samp std stdev
            variance: var_samp var
            variance_pop: var_pop
            percentile: quantile quantile_cont percentile_cont percentile_approx approx_percentile
            collect: collect_list collect_set array_agg list group_concat string_agg listagg
            """);

    private static final Map<String, String> TYPES = pairs("""
            string: text str varchar char chararray utf8
            int: integer int32 smallint short tinyint intwritable
            long: bigint int64 longwritable
            double: float real number float64 doublewritable floatwritable
            bool: boolean booleanwritable
            timestamp: datetime time instant
            bytes: binary blob bytea bytearray byteswritable
            decimal(18,2): decimal numeric bigdecimal money
            list<string>: list array
            """);

    private OtherNames() {}

    public static Optional<String> function(String otherName) {
        return Optional.ofNullable(FUNCTIONS.get(otherName.toLowerCase(Locale.ROOT)));
    }

    public static Optional<String> type(String otherName) {
        return Optional.ofNullable(TYPES.get(otherName.toLowerCase(Locale.ROOT)));
    }

    private static Map<String, String> pairs(String table) {
        Map<String, String> ours = new HashMap<>();
        table.lines()
                .forEach(line -> Stream.of(line.substring(line.indexOf(':') + 2).split(" "))
                        .forEach(other -> ours.put(other, line.substring(0, line.indexOf(':')))));
        return ours;
    }
}
