# What each paper of syndicate.sh should have printed, worked out day by day, against the text of
# the panels that it did print. `last_day` is the last that the desk has made.

$1 == "date" { dates[day_count++] = $2 }
$1 == "holiday" { is_holiday[$2] }
$1 == "feature" { weekdays[$2] = $3; first_number[$2] = $4; wait[$2] = $5 }
$1 == "paper" { papers[$2] = $0 }
$1 == "puzzle" {
    # The cells follow any shape's name. A PDF has a grid's givens first, and then its answers.
    sub(/.*:/, "", $4)
    sub(/.*:/, "", $5)
    for (cell = 1; cell <= length($4); cell++) {
        if (substr($4, cell, 1) == ".")
            answers[$2, $3] = answers[$2, $3] substr($5, cell, 1)
        else
            givens[$2, $3] = givens[$2, $3] substr($4, cell, 1)
    }
}
$1 == "panel" {
    key = $2 SUBSEP first_match($3, "T[a-z]+T") SUBSEP first_match($3, "D[0-9-]+D")
    if (key in panels)
        fault(key, "is printed twice")
    panels[key] = $3
}

# Without its first and last character.
function first_match(text, pattern) {
    return match(text, pattern) ? substr(text, RSTART + 1, RLENGTH - 2) : ""
}

function fault(key, what) {
    gsub(SUBSEP, " ", key)
    print key ": " what >"/dev/stderr"
    faults++
}

# `owed` has the day at the desk of each number whose solution is still to come.
function check_panel(key, feature, number, at_desk, owed,    text, earlier, source, carried) {
    text = panels[key]
    carried = gsub(/SN[0-9]+NS/, "&", text)
    for (earlier in owed) {
        if (owed[earlier] + wait[feature] > at_desk)
            continue
        source = dates[owed[earlier]] SUBSEP feature
        if (!index(text, "SN" earlier "NS") || !index(text, givens[source] answers[source]))
            fault(key, "lacks the solution to " earlier)
        delete owed[earlier]
        carried--
        solution_count++
    }
    if (carried > 0)
        fault(key, "has a solution that is not due")
    gsub(/SN[0-9]+NS/, "", text)
    if (first_match(text, "N[0-9]+N") != number)
        fault(key, "is not number " number)
    source = dates[at_desk] SUBSEP feature
    if (!(source in givens) || !index(text, givens[source]))
        fault(key, "is not the desk's puzzle")
    panel_count++
}

function check_feature(paper, feature,    rule, number, at_desk, day, key, owed) {
    split(papers[paper], rule, " ")
    if (!index(rule[5], feature))
        return
    number = rule[6] ? rule[6] : first_number[feature]
    split("", owed)
    for (at_desk = 0; at_desk <= last_day; at_desk++) {
        day = at_desk + rule[4]
        if (!index(weekdays[feature], at_desk % 7) || dates[at_desk] in is_holiday ||
            !index(rule[3], day % 7) || dates[day] == rule[7] || day < rule[8])
            continue
        key = paper SUBSEP feature SUBSEP dates[day]
        if (key in panels)
            check_panel(key, feature, number, at_desk, owed)
        else
            fault(key, "is missing")
        delete panels[key]
        owed[number++] = at_desk
    }
}

END {
    for (paper in papers)
        for (feature in weekdays)
            check_feature(paper, feature)
    for (key in panels)
        fault(key, "should not be there")
    print panel_count + 0 " panels and " solution_count + 0 " solutions read back, " faults + 0 " faults"
    exit faults || !panel_count
}
