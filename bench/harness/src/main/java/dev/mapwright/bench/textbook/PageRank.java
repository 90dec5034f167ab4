package dev.mapwright.bench.textbook;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.stream.LongStream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** One job builds adjacency lists; each round is one more, which passes the lists along with the shares of rank. */
public final class PageRank extends Mapper<LongWritable, PageRank.Page, LongWritable, PageRank.Page> {
    public static final int ROUNDS = 10;
    private static final long[] NO_LINKS = {};

    static void main() throws Exception {
        Job lists = Jobs.create("links", "scratch/round-0", Links.class, LongWritable.class, Page.class);
        lists.setMapOutputValueClass(LongWritable.class);
        lists.setOutputFormatClass(SequenceFileOutputFormat.class);
        Jobs.run(lists, Adjacency.class);
        for (int round = 1; round <= ROUNDS; round++) {
            Job job = Jobs.create(
                    "scratch/round-" + (round - 1),
                    round < ROUNDS ? "scratch/round-" + round : "out",
                    PageRank.class,
                    LongWritable.class,
                    Page.class);
            job.setInputFormatClass(SequenceFileInputFormat.class);
            job.setOutputFormatClass(round < ROUNDS ? SequenceFileOutputFormat.class : TextOutputFormat.class);
            job.setCombinerClass(AddShares.class);
            Jobs.run(job, Damp.class);
        }
    }

    @Override
    protected void map(LongWritable id, Page page, Context context) throws IOException, InterruptedException {
        context.write(id, new Page(0, page.links.values));
        Page share = new Page(page.rank / page.links.values.length, NO_LINKS);
        for (long target : page.links.values) {
            context.write(new LongWritable(target), share);
        }
    }

    static final class Links extends FieldsMapper<LongWritable, LongWritable> {
        @Override
        void mapFields(String[] fields, Context context) throws IOException, InterruptedException {
            context.write(new LongWritable(Long.parseLong(fields[0])), new LongWritable(Long.parseLong(fields[1])));
        }
    }

    static final class Adjacency extends Reducer<LongWritable, LongWritable, LongWritable, Page> {
        @Override
        protected void reduce(LongWritable id, Iterable<LongWritable> targets, Context context)
                throws IOException, InterruptedException {
            var links = LongStream.builder();
            targets.forEach(target -> links.add(target.get()));
            context.write(id, new Page(1, links.build().toArray()));
        }
    }

    static class AddShares extends Reducer<LongWritable, Page, LongWritable, Page> {
        @Override
        protected void reduce(LongWritable id, Iterable<Page> parts, Context context)
                throws IOException, InterruptedException {
            double shares = 0;
            long[] links = NO_LINKS;
            for (Page part : parts) {
                shares += part.rank;
                links = part.links.values.length == 0 ? links : part.links.values.clone();
            }
            context.write(id, new Page(rank(shares), links));
        }

        double rank(double shares) {
            return shares;
        }
    }

    static final class Damp extends AddShares {
        @Override
        double rank(double shares) {
            return 0.15 + 0.85 * shares;
        }
    }

    /** A page's rank and links, or a share of rank without links. */
    public static final class Page implements Writable {
        private double rank;
        private final Longs links;

        Page() {
            this(0, NO_LINKS);
        }

        Page(double rank, long[] links) {
            this.rank = rank;
            this.links = new Longs(links);
        }

        @Override
        public void write(DataOutput output) throws IOException {
            output.writeDouble(rank);
            links.write(output);
        }

        @Override
        public void readFields(DataInput input) throws IOException {
            rank = input.readDouble();
            links.readFields(input);
        }

        @Override
        public String toString() {
            return Double.toString(rank);
        }
    }
}
