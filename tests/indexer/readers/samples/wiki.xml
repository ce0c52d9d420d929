<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">
<siteinfo>
  <sitename>example.org</sitename><base>https://example.org/wiki/Main_Page</base>
  <namespaces><namespace key="0"/><namespace key="14">Kategorie</namespace></namespaces>
</siteinfo>
<page><title>Ship blocks the Suez Canal</title><ns>0</ns><id>1</id>
  <revision><id>10</id><timestamp>2021-03-24T00:00:00Z</timestamp><text>A first draft.</text></revision>
  <revision><id>11</id><timestamp>2022-01-01T00:00:00Z</timestamp><text>{{date|March 23, 2021}}
{{Infobox|name=Ship}}
[[File:Ship.jpg|thumb|The ship, seen from the [[bank]]]]
A '''container ship''' ran aground in the [[Suez Canal]] on Tuesday, and traffic stopped in both directions while [[Tugboat|tugs]] tried to move it.&lt;ref&gt;A note.&lt;/ref&gt;

The canal’s authority said that strong winds had pushed the ship off course during a sandstorm that morning.

== Sources ==
* A list of sources.
[[Kategorie:Egypt]] [[Category:Shipping|Suez]] [[fr:Canal de Suez]]</text></revision>
</page>
<page><title>Suez</title><ns>0</ns><id>2</id><redirect title="Ship blocks the Suez Canal"/></page>
<page><title>Talk:Suez</title><ns>1</ns><id>3</id><revision><text>A remark.</text></revision></page>
<page><title>Tugs free the ship</title><ns>0</ns><id>4</id><revision><text>{{date|March 29, 2021}}
Tugs and dredgers freed the ship on Monday, six days after it had run aground near the southern end of the canal.

More than 300 ships were waiting to pass, and the authority said that it would work day and night to clear them.</text></revision></page>
</mediawiki>
