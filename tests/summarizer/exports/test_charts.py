from summarizer.exports.charts import Bar, axis_over


def test_a_date_stands_at_its_middle():
    axis = axis_over(["2021-03-01", "2021-03-10"])
    assert (axis.middle("2021-03-01"), axis.middle("2021-03-10")) == (5, 95)
    assert axis.labels == ["1 March 2021", "5 March 2021", "10 March 2021"]


def test_counts_are_summed_in_bins_and_those_outside_are_left_out():
    counts = {"2021-03-01": 1, "2021-03-02": 3, "2021-03-10": 1, "1999-01-01": 50}
    assert axis_over(["2021-03-01", "2021-03-10"]).bars(counts, most=5) == [Bar(0, 20, 100), Bar(80, 20, 25)]


def test_the_margin_stops_at_the_calendars_ends():
    assert axis_over(["-9999", "9999"]).labels[::2] == ["10000 BC", "9999"]
