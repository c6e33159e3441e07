<sst>
<si><t>Date</t></si><si><t>No.</t></si><si><r><t>Puz</t></r><r><t>zle</t></r><rPh><t>x</t></rPh></si>
<si><t>459...3.....3....2.23..1..6..87...93..21.56..61...34..3..6..21.2....4.....4...769</t></si>
<si><t>Back issues, spring</t></si>
</sst>
