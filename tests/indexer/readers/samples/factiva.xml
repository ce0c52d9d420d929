<?xml version="1.0" encoding="utf-8"?>
<PPSResponse xmlns="http://global.factiva.com/pps/2.0">
  <ppsarticle><article>
    <accessionNo>EXMPL0</accessionNo>
    <copyright>Copyright 2021 example.org</copyright>
    <headline><paragraph>Ship blocks <hlt>the</hlt> Suez Canal</paragraph></headline>
    <leadParagraph><paragraph>A container ship ran aground in the Suez Canal on Tuesday, and traffic stopped in both directions while tugs tried to move it.</paragraph></leadParagraph>
    <publicationDate><date>2021-03-23</date></publicationDate>
    <sourceName>example.org</sourceName>
    <tailParagraphs><paragraph>The canal’s authority said that strong winds had pushed the ship off course during a sandstorm that morning.</paragraph></tailParagraphs>
  </article></ppsarticle>
  <ppsarticle><article>
    <accessionNo>EXMPL1</accessionNo>
    <copyright>Copyright 2021 example.org</copyright>
    <headline><paragraph>Tugs free <hlt>the</hlt> ship</paragraph></headline>
    <leadParagraph><paragraph>Tugs and dredgers freed the ship on Monday, six days after it had run aground near the southern end of the canal.</paragraph></leadParagraph>
    <publicationDate><date>2021-03-29</date></publicationDate>
    <sourceName>example.org</sourceName>
    <tailParagraphs><paragraph>More than 300 ships were waiting to pass, and the authority said that it would work day and night to clear them.</paragraph></tailParagraphs>
  </article></ppsarticle>
</PPSResponse>
