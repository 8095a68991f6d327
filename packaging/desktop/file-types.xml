<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-biotope-recording">
    <comment>Biotope recording</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="biotope"/>
    <glob pattern="*.biotope"/>
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Biot"/>
      </match>
    </magic>
  </mime-type>
  <!-- These two claim no *.xml, or a desktop might take every XML file for ours. -->
  <mime-type type="application/x-biotope-creature+xml">
    <comment>Biotope creature</comment>
    <sub-class-of type="application/xml"/>
    <icon name="biotope"/>
    <magic priority="80">
      <match type="string" offset="0:2048" value="&lt;creature ">
        <match type="string" offset="0:2048" value=" world=&quot;"/>
      </match>
      <match type="string" offset="0:2048" value="&lt;population ">
        <match type="string" offset="0:2048" value=" world=&quot;"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-biotope-experiment+xml">
    <comment>Biotope experiment</comment>
    <sub-class-of type="application/xml"/>
    <icon name="biotope"/>
    <!-- Above a creature's, since an experiment may hold creatures. -->
    <magic priority="81">
      <match type="string" offset="0:2048" value="&lt;experiment ">
        <match type="string" offset="0:2048" value=" world=&quot;"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-cambrium-animal">
    <comment>Cambrium animal</comment>
    <sub-class-of type="application/xml"/>
    <icon name="biotope"/>
    <glob pattern="*.cam"/>
    <magic priority="80">
      <match type="string" offset="0:128" value="&lt;cambrium "/>
    </magic>
  </mime-type>
  <!-- Game cartridges use *.gen too, and the content tells them apart. -->
  <mime-type type="text/x-framsticks-genotypes">
    <comment>Framsticks genotypes</comment>
    <sub-class-of type="text/plain"/>
    <icon name="biotope"/>
    <glob pattern="*.gen"/>
    <magic priority="50">
      <match type="string" offset="0:2048" value="\ngenotype:"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-framsticks-settings">
    <comment>Framsticks settings</comment>
    <sub-class-of type="text/plain"/>
    <icon name="biotope"/>
    <glob pattern="*.sim"/>
  </mime-type>
</mime-info>
