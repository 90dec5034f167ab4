package dev.mapwright.runtime.function;

import dev.mapwright.runtime.function.json.JsonGet;
import dev.mapwright.runtime.function.list.ListDistinct;
import dev.mapwright.runtime.function.list.ListJoin;
import dev.mapwright.runtime.function.list.ListReverse;
import dev.mapwright.runtime.function.list.ListSort;
import dev.mapwright.runtime.function.list.Lists;
import dev.mapwright.runtime.function.list.Ngrams;
import dev.mapwright.runtime.function.list.Range;
import dev.mapwright.runtime.function.list.Slice;
import dev.mapwright.runtime.function.number.DecimalAbs;
import dev.mapwright.runtime.function.number.DecimalCeil;
import dev.mapwright.runtime.function.number.DecimalFloor;
import dev.mapwright.runtime.function.number.DecimalRound;
import dev.mapwright.runtime.function.number.Numbers;
import dev.mapwright.runtime.function.printf.Printf;
import dev.mapwright.runtime.function.regex.Matches;
import dev.mapwright.runtime.function.regex.RegexExtract;
import dev.mapwright.runtime.function.regex.RegexExtractAll;
import dev.mapwright.runtime.function.regex.RegexReplace;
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
import dev.mapwright.runtime.function.string.Words;
import dev.mapwright.runtime.function.time.DateDiff;
import dev.mapwright.runtime.function.time.DateTrunc;
import dev.mapwright.runtime.function.time.Dates;
import dev.mapwright.runtime.function.time.FormatTime;
import dev.mapwright.runtime.function.time.ParseDate;
import dev.mapwright.runtime.function.time.ParseTimestamp;
import java.util.List;

/** Lists the classes whose methods carry {@link SpecFunction}. */
public final class FunctionClasses {
    private FunctionClasses() {}

    /** In the order of the reference. */
    public static List<Class<?>> all() {
        return List.of(
                Strings.class,
                Lower.class,
                Upper.class,
                Trim.class,
                LeftTrim.class,
                RightTrim.class,
                Substring.class,
                Left.class,
                Right.class,
                Replace.class,
                LeftPad.class,
                RightPad.class,
                Repeat.class,
                Reverse.class,
                Chr.class,
                Md5.class,
                Sha256.class,
                Words.class,
                Split.class,
                SplitPart.class,
                Printf.class,
                JsonGet.class,
                Matches.class,
                RegexExtract.class,
                RegexExtractAll.class,
                RegexReplace.class,
                RegexSplit.class,
                Lists.class,
                ListJoin.class,
                ListSort.class,
                ListDistinct.class,
                ListReverse.class,
                Slice.class,
                Range.class,
                Ngrams.class,
                Numbers.class,
                DecimalAbs.class,
                DecimalRound.class,
                DecimalFloor.class,
                DecimalCeil.class,
                ParseDate.class,
                ParseTimestamp.class,
                FormatTime.class,
                Dates.class,
                DateDiff.class,
                DateTrunc.class);
    }
}
