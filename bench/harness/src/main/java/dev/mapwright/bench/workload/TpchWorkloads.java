package dev.mapwright.bench.workload;

import dev.mapwright.bench.data.Tables;
import dev.mapwright.bench.textbook.PricingSummary;
import java.util.List;

/** TPC-H queries over text, with the standard's validation parameters. The scale is the scale factor. */
final class TpchWorkloads {
    private TpchWorkloads() {}

    static List<Workload> all() {
        return List.of(
                // Spark's avg of a decimal keeps six places, so the averages are spelled out as doubles.
                new Workload("tpch-q1", Tables.LINEITEM)
                        .sql("""
                SELECT l_returnflag, l_linestatus, sum(l_quantity), sum(l_extendedprice),
                  sum(l_extendedprice * (1 - l_discount)), sum(l_extendedprice * (1 - l_discount) * (1 + l_tax)),
                  sum(l_quantity)::double / count(*), sum(l_extendedprice)::double / count(*),
                  sum(l_discount)::double / count(*), count(*)
                FROM lineitem WHERE l_shipdate <= DATE '1998-09-02' GROUP BY 1, 2 ORDER BY 1, 2
                """)
                        .ordered()
                        .approximate(7, 8, 9)
                        .textbook(PricingSummary.class),
                new Workload("tpch-q3", Tables.LINEITEM, Tables.ORDERS, Tables.CUSTOMER)
                        .sql("""
                SELECT l_orderkey, sum(l_extendedprice * (1 - l_discount)) AS revenue, o_orderdate, o_shippriority
                FROM customer JOIN orders ON c_custkey = o_custkey JOIN lineitem ON l_orderkey = o_orderkey
                WHERE c_mktsegment = 'BUILDING' AND o_orderdate < DATE '1995-03-15' AND l_shipdate > DATE '1995-03-15'
                GROUP BY 1, 3, 4 ORDER BY revenue DESC, o_orderdate LIMIT 10
                """)
                        .ordered(),
                new Workload("tpch-q6", Tables.LINEITEM).sql("""
                SELECT sum(l_extendedprice * l_discount) FROM lineitem
                WHERE l_shipdate >= DATE '1994-01-01' AND l_shipdate < DATE '1995-01-01'
                  AND l_discount BETWEEN 0.05 AND 0.07 AND l_quantity < 24
                """),
                new Workload("tpch-q12", Tables.LINEITEM, Tables.ORDERS)
                        .sql("""
                SELECT l_shipmode, count_if(o_orderpriority IN ('1-URGENT', '2-HIGH')),
                  count_if(o_orderpriority NOT IN ('1-URGENT', '2-HIGH'))
                FROM orders JOIN lineitem ON o_orderkey = l_orderkey
                WHERE l_shipmode IN ('MAIL', 'SHIP') AND l_commitdate < l_receiptdate AND l_shipdate < l_commitdate
                  AND l_receiptdate >= DATE '1994-01-01' AND l_receiptdate < DATE '1995-01-01'
                GROUP BY 1 ORDER BY 1
                """)
                        .ordered());
    }
}
