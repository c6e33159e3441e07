<workbook><workbookPr date1904="0"/><sheets>
<sheet name="Notes" r:id="n"/><sheet name="Table" r:id="t"/><sheet name="Block" r:id="b"/>
</sheets></workbook>
