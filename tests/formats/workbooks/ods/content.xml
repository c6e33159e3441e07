<o:document-content><t:table t:name="Table">
<t:table-row><t:table-cell><x:p>date</x:p></t:table-cell><t:table-cell><x:p>puzzle</x:p></t:table-cell></t:table-row>
<t:table-row t:number-rows-repeated="2"><t:table-cell t:number-columns-repeated="16384"/></t:table-row>
<t:table-row><t:table-cell o:date-value="2024-03-04"><x:p>03/04/24</x:p></t:table-cell>
<t:table-cell><o:annotation><x:p>checked</x:p></o:annotation><x:p><x:span>459...3..</x:span>...3....2.23..1..6..87...93..21.56..61...34..3..6..21.2....4.....4...769</x:p></t:table-cell></t:table-row>
<t:table-row t:number-rows-repeated="1048000"><t:table-cell/></t:table-row>
</t:table><t:table t:name="Block">
<t:table-row><t:table-cell t:number-columns-repeated="1"/><t:table-cell o:value="5"/><t:table-cell t:number-columns-repeated="4"/><t:table-cell o:value="7"/><t:table-cell t:number-columns-repeated="1"/><t:table-cell o:value="6"/></t:table-row>
<t:table-row><t:table-cell o:value="9"/><t:table-cell t:number-columns-repeated="2"/><t:table-cell o:value="7"/><t:table-cell t:number-columns-repeated="2"/><t:table-cell o:value="1"/><t:table-cell t:number-columns-repeated="1"/><t:table-cell o:value="3"/></t:table-row>
<t:table-row><t:table-cell t:number-columns-repeated="1"/><t:table-cell o:value="8"/><t:table-cell t:number-columns-repeated="2"/><t:table-cell o:value="1"/><t:table-cell o:value="4"/><t:table-cell t:number-columns-repeated="1"/><t:table-cell o:value="9"/><t:table-cell t:number-columns-repeated="1"/></t:table-row>
<t:table-row><t:table-cell o:value="1"/><t:table-cell t:number-columns-repeated="3"/><t:table-cell o:value="7"/><t:table-cell o:value="6"/><t:table-cell t:number-columns-repeated="3"/></t:table-row>
<t:table-row><t:table-cell o:value="6"/><t:table-cell t:number-columns-repeated="7"/><t:table-cell o:value="1"/></t:table-row>
<t:table-row><t:table-cell t:number-columns-repeated="3"/><t:table-cell o:value="3"/><t:table-cell o:value="9"/><t:table-cell t:number-columns-repeated="3"/><t:table-cell o:value="8"/></t:table-row>
<t:table-row><t:table-cell t:number-columns-repeated="1"/><t:table-cell o:value="9"/><t:table-cell t:number-columns-repeated="1"/><t:table-cell o:value="1"/><t:table-cell o:value="8"/><t:table-cell t:number-columns-repeated="2"/><t:table-cell o:value="6"/><t:table-cell t:number-columns-repeated="1"/></t:table-row>
<t:table-row><t:table-cell o:value="7"/><t:table-cell t:number-columns-repeated="1"/><t:table-cell o:value="4"/><t:table-cell t:number-columns-repeated="2"/><t:table-cell o:value="3"/><t:table-cell t:number-columns-repeated="2"/><t:table-cell o:value="5"/></t:table-row>
<t:table-row><t:table-cell o:value="8"/><t:table-cell t:number-columns-repeated="1"/><t:table-cell o:value="5"/><t:table-cell t:number-columns-repeated="4"/><t:table-cell o:value="3"/><t:table-cell t:number-columns-repeated="1"/></t:table-row>
</t:table></o:document-content>
