"""The interface of a format, and the parts that formats are built from. Nothing here names one."""
