<entry>
  <id>{id}</id>
  <title>{title}</title>
  <link rel="alternate" type="text/html" href="{url}"/>
  <published>{time}</published>
  <updated>{time}</updated>
  <summary>{summary}</summary>
</entry>
